#pragma once

#include <algorithm>
#include <chrono>
#include <stop_token>

namespace gomoku::engine {

/// Tells a solver when to give up. Asking is cheap enough to do at every node.
class Deadline {
public:
    Deadline(std::chrono::milliseconds time, std::stop_token stop)
        : end_(std::chrono::steady_clock::now() + time), stop_(std::move(stop)) {}

    /// Counts a node, and looks at the clock now and then.
    [[nodiscard]] bool tick() {
        if (++ticks_ % 256 == 0 && (stop_.stop_requested() || std::chrono::steady_clock::now() >= end_)) {
            passed_ = true;
        }
        return passed_;
    }
    [[nodiscard]] bool hasPassed() const { return passed_; }

    /// One that passes with this one, or after `time` from now if that is sooner.
    [[nodiscard]] Deadline within(std::chrono::milliseconds time) const {
        Deadline sooner(time, stop_);
        sooner.end_ = std::min(sooner.end_, end_);
        return sooner;
    }

private:
    std::chrono::steady_clock::time_point end_;
    std::stop_token stop_;
    unsigned ticks_ = 0;
    bool passed_ = false;
};

}  // namespace gomoku::engine
