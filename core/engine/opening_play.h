#pragma once

#include <stop_token>

#include "core/engine/levels.h"

namespace gomoku::engine {

/// The computer's part in the opening step at hand. Where the other seat may swap afterwards it
/// keeps the chances even, and elsewhere it does the best that it can. All levels do this equally
/// well.
/// @pre `canPlay(position.rules())`, and the opening is not over.
[[nodiscard]] Action chooseOpeningAction(Engine& engine, const Position& position,
                                         const MoveRequest& request, const std::stop_token& stop);

}  // namespace gomoku::engine
