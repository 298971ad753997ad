#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <stop_token>

namespace gomoku::engine {

/// Tells a solver when to give up. Asking is cheap enough to do at every node.
class Budget {
public:
    Budget(std::chrono::milliseconds time, std::stop_token stop)
        : end_(std::chrono::steady_clock::now() + time), stop_(std::move(stop)) {}

    /// One that passes after so many nodes, for results that must not depend on the machine.
    [[nodiscard]] static Budget ofNodes(std::uint64_t steps, std::stop_token stop) {
        Budget budget(std::chrono::hours(24), std::move(stop));
        budget.mostTicks_ = steps;
        return budget;
    }

    /// Counts a node, and looks at the clock now and then.
    [[nodiscard]] bool spendNode() {
        ++ticks_;
        if (ticks_ % 256 == 0 && isDue()) passed_ = true;
        return passed_;
    }
    [[nodiscard]] bool isSpent() const { return passed_; }

    /// One that passes with this one, or after `time` from now if that is sooner.
    [[nodiscard]] Budget within(std::chrono::milliseconds time) const {
        Budget sooner(time, stop_);
        sooner.end_ = std::min(sooner.end_, end_);
        return sooner;
    }

private:
    [[nodiscard]] bool isDue() const {
        return ticks_ >= mostTicks_ || stop_.stop_requested() ||
               std::chrono::steady_clock::now() >= end_;
    }

    std::chrono::steady_clock::time_point end_;
    std::stop_token stop_;
    std::uint64_t ticks_ = 0;
    std::uint64_t mostTicks_ = UINT64_MAX;
    bool passed_ = false;
};

}  // namespace gomoku::engine
