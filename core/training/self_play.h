#pragma once

#include <cstdint>

#include "core/engine/network/weights.h"
#include "core/training/shard.h"

namespace gomoku::training {

/// The rules of game `index` in the training mix: mostly freestyle and Renju on 15x15, and some of the rest.
[[nodiscard]] Rules mixedRules(std::uint64_t index);

/// The engine against itself from a balanced opening. The same arguments give the same game.
[[nodiscard]] TrainingGame playSelf(const Rules& rules, const engine::Weights& weights,
                                    std::uint64_t nodesPerMove, std::uint64_t seed);

}  // namespace gomoku::training
