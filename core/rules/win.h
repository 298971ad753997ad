#pragma once

#include <vector>

#include "core/rules/board.h"
#include "core/rules/rules.h"

namespace gomoku {

/// Stones on one line, in order along it.
using Row = std::vector<Point>;

/// An unbroken run of stones of one colour.
struct Run {
    Point first;
    Step step;
    int length = 0;

    [[nodiscard]] Point before() const { return first.moved(step, -1); }
    [[nodiscard]] Point after() const { return first.moved(step, length); }
    [[nodiscard]] Row stones() const;
};

/// The run that a stone of `colour` on `point` belongs to, whether or not it has been placed yet.
[[nodiscard]] Run runThrough(const Board& board, Point point, Step step, Colour colour);

/// The winning rows through the stone on `point`.
/// @pre `point` holds a stone.
[[nodiscard]] std::vector<Row> winsThrough(const Board& board, Point point, const Rules& rules);

/// All of `colour`'s winning rows, for positions that come without a move order.
[[nodiscard]] std::vector<Row> winsOnBoard(const Board& board, Colour colour, const Rules& rules);

}  // namespace gomoku
