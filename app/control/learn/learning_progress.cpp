#include "app/control/learn/learning_progress.h"

#include <QDate>

#include "app/control/base/json_file.h"

namespace gomoku {
namespace {

QString entryName(const std::string& key) {
    return QString::fromStdString("puzzle" + key);
}

QDate epochDate() {
    return {1970, 1, 1};
}

course::Day dayOf(QDate date) {
    return course::Day(std::chrono::days(epochDate().daysTo(date)));
}

QJsonObject toJson(const course::PuzzleProgress& standing) {
    QJsonObject entry;
    if (standing.isSolved) entry["solved"] = true;
    if (standing.due)
        entry["day"] =
            epochDate().addDays(standing.due->time_since_epoch().count()).toString(Qt::ISODate);
    if (standing.repeats > 0) entry["repeats"] = standing.repeats;
    return entry;
}

}  // namespace

course::Day LearningProgress::today() const {
    return today_ ? *today_ : dayOf(QDate::currentDate());
}

const QJsonObject& LearningProgress::json() {
    if (!json_) {
        const auto read = JsonFile::read(path_);
        if (!read) problems_ << read.error();
        json_ = read.value_or(QJsonObject());
    }
    return *json_;
}

Result<> LearningProgress::store(const std::function<void(QJsonObject&)>& change) {
    std::ignore = json();  // So that a damaged file is reported.
    return JsonFile::update(path_, *json_, change);
}

course::PuzzleProgress LearningProgress::standingIn(const QJsonObject& json,
                                                    const std::string& key) const {
    const QJsonObject entry = json[entryName(key)].toObject();
    course::PuzzleProgress standing{.isSolved = entry["solved"].toBool(),
                                    .repeats = std::max(0, entry["repeats"].toInt())};
    const QDate day = QDate::fromString(entry["day"].toString(), Qt::ISODate);
    if (day.isValid()) standing.due = dayOf(day);
    // Version 0.1.0 counted the wait in puzzles. That has long been served.
    if (entry.contains("due")) standing.due = today();
    return standing;
}

course::PuzzleProgress LearningProgress::standing(const std::string& key) {
    return standingIn(json(), key);
}

std::optional<course::Rating> LearningProgress::rating() {
    constexpr int limit = 100'000;
    if (!json()["rating"].isDouble()) return std::nullopt;
    return course::Rating{std::clamp(json()["rating"].toInt(), 0, limit),
                          std::clamp(json()["rated"].toInt(), 0, limit)};
}

Result<> LearningProgress::note(const std::string& key, bool isSolvedAlone,
                                std::optional<course::Rating> rating) {
    return store([&](QJsonObject& stored) {
        stored[entryName(key)] = toJson(standingIn(stored, key).after(isSolvedAlone, today()));
        if (!rating) return;
        stored["rating"] = rating->value;
        stored["rated"] = rating->puzzles;
    });
}

Result<> LearningProgress::markSolved(const std::string& key) {
    return store([&](QJsonObject& stored) { stored[entryName(key)] = toJson({.isSolved = true}); });
}

QString LearningProgress::bookmark(const QString& name) {
    return json()[name].toString();
}

Result<> LearningProgress::setBookmark(const QString& name, const QString& value) {
    if (bookmark(name) == value) return {};
    return store([&](QJsonObject& stored) { stored[name] = value; });
}

}  // namespace gomoku
