#pragma once

#include <cstdint>

#include "core/engine/network/weights.h"
#include "core/training/shard.h"

namespace gomoku::training {

/// The rules of game `index` in the training mix: mostly freestyle and Renju on 15x15, and some of the rest.
[[nodiscard]] Rules mixedRules(std::uint64_t index);

/// The search meets many second-rate positions, so the network must have seen some.
inline constexpr double usualExploringShare = 0.04;

/// The engine against itself from a balanced opening. The same arguments give the same game.
/// @param exploringShare How many of the undecided moves are made on a whim.
[[nodiscard]] TrainingGame playSelf(const Rules& rules, const engine::Weights& weights,
                                    std::uint64_t nodesPerMove, std::uint64_t seed,
                                    double exploringShare = usualExploringShare);

}  // namespace gomoku::training
