#pragma once

#include "core/coach/puzzle.h"

/// What a puzzle is about, and how hard it is.
namespace gomoku::coach {

/// How much there is to see in the win `line` of the side to move: two for a four, three for a
/// three, which leaves several defences to think of, and six for a quiet move.
[[nodiscard]] int effortOf(const Position& position, const std::vector<Point>& line);

/// From 1 to `hardestPuzzle`.
[[nodiscard]] int difficultyOfEffort(int effort);

/// @pre `line` is a win for the side to move.
[[nodiscard]] Motif motifOfWin(const Position& position, const std::vector<Point>& line);

/// Sets the puzzle's difficulty and rating.
void grade(Puzzle& puzzle, int effort);

}  // namespace gomoku::coach
