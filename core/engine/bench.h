#pragma once

#include <cstdint>

#include "core/engine/search_types.h"

namespace gomoku::engine {

/// The totals over all positions of the bench.
struct BenchResult {
    std::uint64_t nodes = 0;
    Milliseconds time{};
};

inline constexpr int benchDepth = 13;

/// Searches a fixed set of positions, covering every rule, to a fixed depth.
/// On one thread the node count is the same on every run, so it shows whether a change altered the
/// search.
[[nodiscard]] BenchResult runBench(int depth = benchDepth, int threads = 1);

/// A number that changes when the way that `level` plays does, and is otherwise the same in every
/// build.
[[nodiscard]] std::uint64_t fingerprintOf(int level);

}  // namespace gomoku::engine
