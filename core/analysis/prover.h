#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "core/analysis/proof.h"

namespace gomoku::analysis {

struct ProofResult {
    std::optional<Proof> proof;
    /// Without a proof: whether there is no win by threats at all, rather than too little time.
    bool isCertain = false;
    /// Without a proof: whether the work was given up at `ProofOptions::mostBytes`.
    bool isOutOfMemory = false;
};

struct ProofOptions {
    /// No single search takes more. A million take a second or two.
    std::uint64_t mostSteps = 50'000'000;
    std::stop_token stop;
    /// Is told the winning move, before the defences are gone through.
    std::function<void(Point)> onWinFound;
    /// Where there is no win by threats, the engine searches so many nodes for a quiet move that
    /// wins.
    std::uint64_t nodesForQuietMove = 0;
    /// The cap on the searches' tables and the proof together, besides 17 MiB of tables of a fixed
    /// size.
    std::size_t mostBytes = std::size_t{1} << 30U;
};

/// Proves a win by fours and threats for the side to move, leaving any opening rule aside. Each
/// attack is the shortest that a limited search finds. The result does not depend on the machine.
/// @pre `engine::canPlay(position.rules())`
[[nodiscard]] ProofResult prove(const Position& position, const ProofOptions& options = {});

}  // namespace gomoku::analysis
