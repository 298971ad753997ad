#pragma once

#include <cstdint>
#include <vector>

#include "core/engine/network/weights.h"
#include "core/training/shard.h"

namespace gomoku::training {

/// The rules of game `index` in the training mix: Renju, freestyle on two sizes, standard and some
/// Caro.
[[nodiscard]] Rules mixedRules(std::uint64_t index);

/// The search meets many second-rate positions, so the network must have seen some.
inline constexpr double usualExploringShare = 0.04;

/// With the runners-up, the network learns which other moves are nearly as good.
inline constexpr int usualLineCount = 3;

/// The engine against itself from a balanced opening. The same arguments give the same game.
/// @param exploringShare How many of the undecided moves are made at random.
/// @param lines How many of the best moves get a score.
[[nodiscard]] TrainingGame playSelf(const Rules& rules, const engine::Weights& weights,
                                    std::uint64_t nodesPerMove, std::uint64_t seed,
                                    double exploringShare = usualExploringShare,
                                    int lines = usualLineCount);

/// Most positions that a search evaluates lie a few second-rate moves away from any good game. A
/// side line leaves `game` by such moves, and ends with a few searched ones, which are all that it
/// teaches. The same arguments give the same lines.
[[nodiscard]] std::vector<TrainingGame> sideLines(const TrainingGame& game, int count,
                                                  const engine::Weights& weights,
                                                  std::uint64_t nodesPerMove, std::uint64_t seed);

}  // namespace gomoku::training
