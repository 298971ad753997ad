#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "core/engine/cell.h"
#include "core/engine/score.h"

namespace gomoku::engine {

struct RootMove {
    Cell cell = noCell;
    float doubt = 0;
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
    void offerLead(int depthsDone, const RootMove& move);

    /// Puts first the best move that was offered after as many depths, if any was.
    /// @pre `moves` has that move.
    void bringLeadForward(int depthsDone, std::vector<RootMove>& moves) const;

private:
    mutable std::mutex mutex_;
    std::vector<RootMove> moves_;
    std::atomic<int> depthsDone_ = 0;
    RootMove lead_;
    int depthsBeforeLead_ = -1;
};

}  // namespace gomoku::engine
