#pragma once

#include <vector>

#include <QFile>
#include <QJsonObject>

#include "app/control/base/result.h"

namespace gomoku::cli {

/// An append-only file from which a match or a tuning run resumes after an interruption. It is in
/// JSON Lines: the first line holds the run's settings, and each further line one result.
class Journal {
public:
    explicit Journal(const QString& path) : file_(path) {}

    /// Returns the results so far, and creates the file if there is none. A file with other
    /// settings is refused, and left as it is. A last line that was cut short is dropped. A new
    /// file gets `facts` beside its settings, and the caller compares those.
    [[nodiscard]] Result<std::vector<QJsonObject>> open(const QJsonObject& settings,
                                                        const QJsonObject& facts);
    [[nodiscard]] Result<> add(const QJsonObject& result);

    [[nodiscard]] QString name() const;

    /// One of the facts that the file was begun with.
    [[nodiscard]] QJsonValue fact(const QString& key) const { return heading_[key]; }

    /// The error message for a result that makes no sense. `index` counts from 0.
    [[nodiscard]] QString damagedResult(std::size_t index) const;

private:
    [[nodiscard]] Result<> checkSettings(const QJsonObject& found,
                                         const QJsonObject& settings) const;
    [[nodiscard]] Result<> write(const QByteArray& bytes);
    [[nodiscard]] QString writeError() const;

    QFile file_;
    QJsonObject heading_;
};

}  // namespace gomoku::cli
