#pragma once

#include <vector>

#include "core/database/game_filter.h"
#include "core/database/sqlite.h"

namespace gomoku {

/// For each game id, whether there is such a game and it passes `filter`.
[[nodiscard]] std::vector<bool> selectGames(sqlite::Connection& connection,
                                            const GameFilter& filter);

}  // namespace gomoku
