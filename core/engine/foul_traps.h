#pragma once

#include "core/engine/search_board.h"

// In Renju, White wins by a four whose block would be a foul: a trap. The network hardly sees one
// coming, so the search looks for the two moves that most often lead to it. Both functions only
// suggest moves, and do not check that a foul's threes are real.

namespace gomoku::engine {

/// Whether White is to move, and Black has a point that looks like a foul.
[[nodiscard]] bool hasFoulToAimAt(const SearchBoard& board);

/// White's open threes on a line through a foul, which Black then cannot block there.
[[nodiscard]] CellSet threesAimedAtFouls(const SearchBoard& board);

/// A point that White can force Black to take by a four, and that gives Black a foul where White
/// would make an open three. `noCell` if there is none.
[[nodiscard]] Cell blockThatMakesFoul(const SearchBoard& board);

}  // namespace gomoku::engine
