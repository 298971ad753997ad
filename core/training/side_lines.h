#pragma once

#include <cstdint>
#include <vector>

#include "core/engine/network/weights.h"
#include "core/training/shard.h"

namespace gomoku::training {

/// Most positions that a search estimates lie a few second-rate moves away from any good game. A
/// side line leaves `game` by such moves, and ends with a few searched ones, which are all that it
/// teaches. The same arguments give the same lines.
[[nodiscard]] std::vector<TrainingGame> sideLines(const TrainingGame& game, int count,
                                                  const engine::Weights& weights,
                                                  std::uint64_t nodesPerMove, std::uint64_t seed);

}  // namespace gomoku::training
