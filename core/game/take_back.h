#pragma once

#include <optional>

#include "core/game/game.h"

namespace gomoku {

/// Where taking back a move leads, if there is one to take back. Against the computer, `person` is
/// the other seat, and the computer's replies are taken back with the move that they answer.
[[nodiscard]] std::optional<NodeId> takeBackTarget(const Game& game, std::optional<Seat> person);

/// Where playing that move again leads.
/// @pre `game.canRedo()`
[[nodiscard]] NodeId replayTarget(const Game& game, std::optional<Seat> person);

}  // namespace gomoku
