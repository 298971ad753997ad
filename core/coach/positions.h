#pragma once

#include <vector>

#include "core/rules/position.h"

// Positions that follow from another, for asking "what if". None of these checks that a move is
// legal: a foul is played, and loses.

namespace gomoku::coach {

[[nodiscard]] inline Position withAction(Position position, Action action) {
    position.force(action);
    return position;
}

/// `position` after a stone of the side to move on `point`.
[[nodiscard]] inline Position withStone(const Position& position, Point point) {
    return withAction(position, Action::place(position.turn(), point));
}

/// `position` after the stones of `line`, played by the two sides in turn.
[[nodiscard]] inline Position withStones(Position position, const std::vector<Point>& line) {
    for (const Point point : line) position.force(Action::place(position.turn(), point));
    return position;
}

/// `position` with the other side to move.
[[nodiscard]] inline Position withTurnPassed(const Position& position) {
    return {position.rules(), position.board(), opponent(position.turn())};
}

/// The stones and the turn of `position`, without its last move or any unfinished opening.
[[nodiscard]] inline Position withoutHistory(const Position& position) {
    return {position.rules(), position.board(), position.turn()};
}

}  // namespace gomoku::coach
