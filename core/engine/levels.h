#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "core/engine/engine.h"

namespace gomoku::engine {

inline constexpr int lowestLevel = 1;
inline constexpr int highestLevel = 8;

/// What a computer player is asked to do.
struct MoveRequest {
    int level = highestLevel;
    /// The highest level thinks for this long. The others are set by nodes, which take a few milliseconds.
    Milliseconds time{1000};
    int threads = 1;  ///< For the highest level.
    /// Below the highest level, the same seed gives the same move.
    std::uint64_t seed = 0;
};

/// The move of a level; nothing if no point may be played.
/// @pre `canPlay(position.rules())`, and the level is from `lowestLevel` to `highestLevel`.
[[nodiscard]] std::optional<Point> chooseMove(Engine& engine, const Position& position,
                                              const MoveRequest& request, const std::stop_token& stop = {});

}  // namespace gomoku::engine
