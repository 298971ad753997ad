#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "core/rules/colour.h"

namespace gomoku {

struct TimeControl {
    enum class Kind : std::uint8_t { None, PerMove, PerGame };

    Kind kind = Kind::None;
    std::chrono::seconds time{0};
    std::chrono::seconds increment{0};  ///< Added after each turn, with time per game.

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// A game clock: the time that each seat has left, and whose time is running. Callers pass in the
/// current moment, so the class reads no system clock, and tests need not wait.
class Clock {
public:
    using Moment = std::chrono::steady_clock::time_point;
    using Duration = std::chrono::milliseconds;

    Clock() = default;
    explicit Clock(const TimeControl& control) : Clock(control, {{control.time, control.time}}) {}
    Clock(const TimeControl& control, const PerSeat<Duration>& left)
        : control_(control), left_(left) {}

    [[nodiscard]] const TimeControl& control() const { return control_; }
    [[nodiscard]] bool isUsed() const { return control_.kind != TimeControl::Kind::None; }
    [[nodiscard]] std::optional<Seat> running() const { return running_; }

    /// The time that `seat` has left at `now`, which is never negative.
    [[nodiscard]] Duration left(Seat seat, Moment now) const;
    [[nodiscard]] bool isLow(Seat seat, Moment now) const;

    /// How long a computer in `seat` can think and still be sure of the rest of the game.
    [[nodiscard]] Duration safeThinkingTime(Seat seat, Moment now) const;

    /// Runs one seat's time from `now` on, or neither's.
    void run(std::optional<Seat> seat, Moment now);

    /// `seat` has finished a turn, and gets its increment, or its time for the next move. The clock
    /// stops.
    void endTurn(Seat seat, Moment now);

    /// Gives a seat that has no time left enough to move in, for when its loss on time is taken
    /// back.
    void restoreAfterTimeOut(Seat seat);

private:
    TimeControl control_;
    PerSeat<Duration> left_;
    std::optional<Seat> running_;
    Moment since_;
};

}  // namespace gomoku
