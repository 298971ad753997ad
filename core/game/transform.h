#pragma once

#include <stop_token>

#include "core/game/game.h"
#include "core/rules/symmetry.h"

namespace gomoku {

/// A turn or a flip of a board, and then a shift.
struct Transform {
    Size size;  ///< Of the board beforehand.
    Symmetry symmetry;
    Step shift;

    /// The point, or the action's point, may end up off the board.
    [[nodiscard]] Point apply(Point point) const;
    [[nodiscard]] Action apply(Action action) const;
    /// Marks, set-up stones and SGF's arrows, lines and areas move. Text stays as it was written. A
    /// review names points in a form of its own, and is dropped if any point moves.
    [[nodiscard]] Notes apply(Notes notes) const;
};

/// `record` under `symmetry`. The tree keeps its shape, so a `Game::route` leads to the same move.
[[nodiscard]] Record turned(const Record& record, Symmetry symmetry);

/// The whole tree, turned and shifted, with the cursor on the same move. Its nodes are new ones, so
/// it may take the place of `game` as an edit. The error is a stone or a mark that would leave the
/// board. After `stop` the result is of no use.
[[nodiscard]] tl::expected<Game, Point> transformed(const Game& game, Symmetry symmetry, Step shift,
                                                    const std::stop_token& stop = {});

}  // namespace gomoku
