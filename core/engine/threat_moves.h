#pragma once

#include <vector>

#include "core/engine/search_board.h"

/// The moves that a search for a win by threats has to try.
namespace gomoku::engine {

/// The moves of the side to move that make a four, a three or the start of a combination. With
/// fours to start from, also those that make an open two, on which a win by fours can end.
[[nodiscard]] CellSet shapeMakingMoves(const SearchBoard& board);

/// Whether the side to move has a four to start with, without which a quiet move cannot threaten a
/// win.
[[nodiscard]] bool hasFoursToPrepare(const SearchBoard& board);

/// A move outside these cells leaves the other side's winning `line` of fours playable as it
/// stands. `board` is as it was afterwards.
[[nodiscard]] CellSet cellsThatMayStop(SearchBoard& board, const std::vector<Cell>& line);

}  // namespace gomoku::engine
