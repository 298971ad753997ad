#pragma once

#include <cstdint>
#include <vector>

#include "core/engine/solver.h"

namespace gomoku::coach {

/// The solver's searches with a limit in nodes, so that they find the same on every machine.
class Prover {
public:
    using Result = engine::Solution::Result;

    explicit Prover(std::stop_token stop = {}) : stop_(std::move(stop)) {}

    /// The shortest win for the side to move, if it takes at most `mostMoves` threats or is by
    /// fours alone. Empty if none is found.
    [[nodiscard]] std::vector<Point> shortestWin(engine::SearchBoard& board, int mostMoves,
                                                 std::uint64_t nodes);

    /// Whether `attacker` wins by threats, whichever side is to move.
    [[nodiscard]] Result decide(engine::SearchBoard& board, Colour attacker, std::uint64_t nodes);

    /// The same, with the line of a win.
    [[nodiscard]] engine::Solution solve(engine::SearchBoard& board, Colour attacker,
                                         std::uint64_t nodes);

    /// Whether the side that has just moved wins within `moves` further threats.
    [[nodiscard]] bool winsWithin(engine::SearchBoard& board, int moves, std::uint64_t nodes);

private:
    std::stop_token stop_;
    engine::VcfSearch fours_;
};

}  // namespace gomoku::coach
