#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "core/engine/cell.h"
#include "core/engine/score.h"

namespace gomoku::engine {

/// The positions that some thread is searching now, so that the others can do something else first.
/// It may forget one or mistake one for another, which only costs time.
class BusyPositions {
public:
    [[nodiscard]] bool contains(std::uint64_t hash) const {
        return slots_[hash % slotCount].load(std::memory_order_relaxed) == hash;
    }
    void add(std::uint64_t hash) {
        slots_[hash % slotCount].store(hash, std::memory_order_relaxed);
    }
    void remove(std::uint64_t hash) {
        slots_[hash % slotCount].compare_exchange_strong(hash, 0, std::memory_order_relaxed);
    }

private:
    static constexpr std::size_t slotCount = 1024;

    std::array<std::atomic<std::uint64_t>, slotCount> slots_{};
};

struct RootMove {
    Cell cell = noCell;
    float policyGap = 0;
    Score score = -infiniteScore;  ///< From the latest depth at which it was among the best.
    std::vector<Point> line;
    std::uint64_t nodes = 0;  ///< Of one thread.
};

/// The root moves as the first thread to finish the latest depth left them, and the best so far at
/// the next.
class RootProgress {
public:
    [[nodiscard]] int depthsDone() const { return depthsDone_; }

    /// Ignored if another thread has come as far.
    void publish(int depthsDone, const std::vector<RootMove>& moves);

    /// Gives `moves` the published order, scores and lines, and returns the depths that those rest
    /// on.
    /// @pre The same moves have been published.
    int adopt(std::vector<RootMove>& moves) const;

    /// For a move that is the best that one thread has found after `depthsDone` whole depths.
    void offerBest(int depthsDone, const RootMove& move);

    /// Puts first the best move that was offered after as many depths, if any was.
    /// @pre `moves` has that move.
    void moveBestToFront(int depthsDone, std::vector<RootMove>& moves) const;

private:
    mutable std::mutex mutex_;
    std::vector<RootMove> moves_;
    std::atomic<int> depthsDone_ = 0;
    RootMove best_;
    int depthsBeforeBest_ = -1;
};

}  // namespace gomoku::engine
