#include "core/engine/search_threads.h"

#include <algorithm>
#include <array>
#include <utility>

namespace gomoku::engine {

void RootProgress::publish(int depthsDone, const std::vector<RootMove>& moves) {
    std::vector<RootMove> copy = moves;  // First, so that running out of memory changes nothing.
    const std::scoped_lock lock(mutex_);
    if (depthsDone <= depthsDone_) return;
    moves_ = std::move(copy);
    depthsDone_ = depthsDone;
}

int RootProgress::adopt(std::vector<RootMove>& moves) const {
    std::array<std::uint64_t, cellCount> ownNodes{};
    for (const RootMove& move : moves) ownNodes[move.cell] = move.nodes;
    const std::scoped_lock lock(mutex_);
    moves = moves_;
    for (RootMove& move : moves) move.nodes = ownNodes[move.cell];
    return depthsDone_;
}

void RootProgress::offerBest(int depthsDone, const RootMove& move) {
    RootMove copy = move;
    const std::scoped_lock lock(mutex_);
    if (depthsDone < depthsBeforeBest_) return;
    if (depthsDone == depthsBeforeBest_ && move.cell != best_.cell && move.score <= best_.score)
        return;
    best_ = std::move(copy);
    depthsBeforeBest_ = depthsDone;
}

void RootProgress::moveBestToFront(int depthsDone, std::vector<RootMove>& moves) const {
    const std::scoped_lock lock(mutex_);
    if (depthsBeforeBest_ != depthsDone) return;
    const auto move = std::ranges::find(moves, best_.cell, &RootMove::cell);
    *move = best_;
    std::rotate(moves.begin(), move, move + 1);
}

}  // namespace gomoku::engine
