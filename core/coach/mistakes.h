#pragma once

#include "core/coach/judge.h"
#include "core/coach/puzzle.h"
#include "core/coach/verdict.h"

namespace gomoku::coach {

/// A bad move's verdict, with the position that it was played in.
struct Mistake {
    Position position;
    Verdict verdict;
};

/// Turns a missed win or a missed defence into a puzzle, whose solution starts with the move that
/// the verdict names. Nothing for any other mistake, nor where that move cannot be proved right, or
/// the attack is too long to foresee.
[[nodiscard]] std::optional<Puzzle> puzzleFrom(Judge& judge, const Mistake& mistake);

}  // namespace gomoku::coach
