#pragma once

#include <cstdint>
#include <vector>

#include "core/engine/budget.h"
#include "core/engine/search_board.h"

namespace gomoku::engine {

/// What the memory caps of the searches count for an entry of a `std::unordered_map` from a hash to
/// at most 16 bytes: its node, the allocator's overhead and its buckets.
inline constexpr std::size_t bytesPerMapEntry = 64;

/// Depth-first search for a VCF (victory by continuous fours). Each four leaves the defender only
/// its block, so the tree is narrow. Any win that it finds is real. A table of 1 MiB remembers the
/// positions that failed, and within what scope. Use it through `Solver`.
class VcfSearch {
public:
    /// How much of the tree is searched.
    struct Scope {
        /// The most fours in a line.
        int fours = maxSide * maxSide;
        /// The most jumps in a line. A jump is a four that shares no line with the four before it.
        int jumps = maxSide * maxSide;
    };

    VcfSearch();

    /// Whether the side to move wins by fours. `board` is as it was afterwards.
    [[nodiscard]] bool wins(SearchBoard& board, Scope scope, Budget& budget);

    /// After a win: both sides' moves, ending with a five or with a four that cannot be stopped.
    [[nodiscard]] const std::vector<Cell>& line() const { return line_; }

    /// After a failure: whether the scope left nothing out, so that there is no such win at all.
    [[nodiscard]] bool wasExhaustive() const { return !leftOut_; }

private:
    struct Failure {
        std::uint32_t check = 0;
        std::uint8_t fours = 0;
        std::uint8_t jumps = 0;
        bool exhaustive = false;
    };

    [[nodiscard]] bool isKnownToFail(std::uint64_t hash, Scope scope);
    bool attack(Scope scope, Cell previous);
    bool tryFours(Scope scope, Cell previous);
    bool winsWith(Cell four, Scope scope);

    SearchBoard* board_ = nullptr;
    Budget* budget_ = nullptr;
    std::vector<Failure> failures_;
    std::vector<Cell> line_;
    /// Whether the scope or the budget has cut off part of the subtree being searched.
    bool leftOut_ = false;
};

}  // namespace gomoku::engine
