#pragma once

#include <optional>

#include <QJsonObject>

#include "app/control/engines/match_setup.h"

/// A match as lines of a `Journal`.
namespace gomoku::cli {

/// All that must be the same for a match to go on. The number of games may change.
[[nodiscard]] QJsonObject journalSettings(const MatchSetup& setup, const match::MatchPlan& plan);

/// What the standing needs of a game.
[[nodiscard]] QJsonObject journalResult(const match::PlayedGame& game);

/// Nothing if `result` is not one that `journalResult` could have given.
[[nodiscard]] std::optional<match::PlayedGame> gameOfJournal(const QJsonObject& result);

}  // namespace gomoku::cli
