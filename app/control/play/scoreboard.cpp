#include "app/control/play/scoreboard.h"

#include <algorithm>

#include "app/control/base/json_file.h"
#include "core/engine/levels.h"

namespace gomoku {
namespace {

QString keyOf(int level) {
    return "level" + QString::number(level);
}

}  // namespace

Scoreboard::Scoreboard(QString path) : path_(std::move(path)) {
    if (const auto json = JsonFile::read(path_)) {
        json_ = *json;
    } else {
        loadProblem_ = json.error();
    }
}

Scoreboard::Score Scoreboard::against(int level) const {
    const QJsonValue score = json_[keyOf(level)];
    return {score["wins"].toInt(), score["losses"].toInt(), score["draws"].toInt(), score["streak"].toInt()};
}

std::optional<int> Scoreboard::suggestionAfter(int level) const {
    const int streak = against(level).streak;
    if (streak >= 2 && level < engine::highestLevel) return level + 1;
    if (streak <= -3 && level > engine::lowestLevel) return level - 1;
    return std::nullopt;
}

Result<> Scoreboard::add(int level, GameResult result) {
    // Another window may have added results since this one started.
    if (const auto stored = JsonFile::peek(path_); stored && !stored->isEmpty()) json_ = *stored;
    Score score = against(level);
    switch (result) {
    case GameResult::Win:
        ++score.wins;
        score.streak = std::max(score.streak, 0) + 1;
        break;
    case GameResult::Loss:
        ++score.losses;
        score.streak = std::min(score.streak, 0) - 1;
        break;
    case GameResult::Draw:
        ++score.draws;
        score.streak = 0;
        break;
    }
    const QJsonObject entry{
        {"wins", score.wins}, {"losses", score.losses}, {"draws", score.draws}, {"streak", score.streak}};
    json_[keyOf(level)] = entry;
    return JsonFile::update(path_, {{keyOf(level), entry}});
}

}  // namespace gomoku
