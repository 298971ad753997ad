#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <stop_token>

namespace gomoku::engine {

/// How much work a search of the solver may do: up to a time, or up to a number of nodes. A stop
/// request ends either kind. The search calls `spendNode` at every node, which is cheap.
class Budget {
public:
    [[nodiscard]] static Budget ofTime(std::chrono::milliseconds time, std::stop_token stop = {}) {
        return {Clock::now() + time, UINT64_MAX, std::move(stop)};
    }

    /// For results that must be the same on every machine.
    [[nodiscard]] static Budget ofNodes(std::uint64_t nodes, std::stop_token stop = {}) {
        return {Clock::time_point::max(), nodes, std::move(stop)};
    }

    /// A fresh budget with this one's limits, and at most `time` from now.
    [[nodiscard]] Budget within(std::chrono::milliseconds time) const {
        return {std::min(end_, Clock::now() + time), mostNodes_, stop_};
    }

    /// Counts a node, and returns whether the budget is spent.
    [[nodiscard]] bool spendNode() {
        ++nodes_;
        if (nodes_ % nodesBetweenChecks == 0 && isDue()) isSpent_ = true;
        return isSpent_;
    }
    [[nodiscard]] bool isSpent() const { return isSpent_; }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::uint64_t nodesBetweenChecks = 256;

    Budget(Clock::time_point end, std::uint64_t mostNodes, std::stop_token stop)
        : end_(end), mostNodes_(mostNodes), stop_(std::move(stop)) {}

    [[nodiscard]] bool isDue() const {
        return nodes_ >= mostNodes_ || stop_.stop_requested() || Clock::now() >= end_;
    }

    Clock::time_point end_;
    std::uint64_t mostNodes_;
    std::stop_token stop_;
    std::uint64_t nodes_ = 0;
    bool isSpent_ = false;
};

}  // namespace gomoku::engine
