#pragma once

#include <functional>

#include <QJsonObject>
#include <QStringList>

#include "app/control/base/files.h"
#include "core/course/practice.h"

namespace gomoku {

/// How the user has done at each puzzle and exercise, by its key, and where they left off. Nothing
/// is read until it is wanted, and each change is saved at once.
class LearningProgress {
public:
    explicit LearningProgress(const Folders& folders) : path_(folders.puzzleProgress()) {}

    /// The user's calendar day. Tests give their own.
    [[nodiscard]] course::Day today() const;
    void setToday(course::Day day) { today_ = day; }

    /// Forgets what was read, since another screen or window may have changed the file.
    void reload() { json_.reset(); }

    [[nodiscard]] course::PuzzleProgress standing(const std::string& key);
    /// Nothing before the first rated puzzle.
    [[nodiscard]] std::optional<course::Rating> rating();

    /// For a puzzle, which may have to come back.
    [[nodiscard]] Result<> note(const std::string& key, bool isSolvedAlone,
                                std::optional<course::Rating> rating = std::nullopt);
    /// For an exercise, which is done however many tries it took.
    [[nodiscard]] Result<> markSolved(const std::string& key);

    /// Such as the set or the lesson that was open last. Empty if there is none of that `name`.
    [[nodiscard]] QString bookmark(const QString& name);
    [[nodiscard]] Result<> setBookmark(const QString& name, const QString& value);

    /// Says, once, that a damaged file has been set aside.
    [[nodiscard]] QStringList takeProblems() { return std::exchange(problems_, {}); }

private:
    [[nodiscard]] const QJsonObject& json();
    [[nodiscard]] Result<> store(const std::function<void(QJsonObject&)>& change);
    [[nodiscard]] course::PuzzleProgress standingIn(const QJsonObject& json,
                                                    const std::string& key) const;

    QString path_;
    std::optional<QJsonObject> json_;
    std::optional<course::Day> today_;
    QStringList problems_;
};

}  // namespace gomoku
