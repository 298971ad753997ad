#include "core/game/clock.h"

#include <algorithm>

namespace gomoku {
namespace {

using namespace std::chrono_literals;

/// For a move to travel from its search to the board, even on a busy machine.
constexpr Clock::Duration reserve = 600ms;
constexpr int movesToPlanFor = 22;
constexpr Clock::Duration timeAfterRestoring = 15s;

}  // namespace

Clock::Duration Clock::left(Seat seat, Moment now) const {
    const Duration used =
        running_ == seat ? std::chrono::duration_cast<Duration>(now - since_) : 0ms;
    return std::max(left_[seat] - used, 0ms);
}

bool Clock::isLow(Seat seat, Moment now) const {
    const Duration most = control_.kind == TimeControl::Kind::PerMove ? 10s : 30s;
    return isUsed() && left(seat, now) < std::min(Duration(control_.time) / 3, most);
}

Clock::Duration Clock::safeThinkingTime(Seat seat, Moment now) const {
    const Duration spare = std::max(left(seat, now) - reserve, 0ms);
    if (control_.kind == TimeControl::Kind::PerMove) return spare * 9 / 10;
    return std::min(spare / movesToPlanFor + Duration(control_.increment) * 4 / 5, spare / 2);
}

void Clock::run(std::optional<Seat> seat, Moment now) {
    if (seat == running_ || !isUsed()) return;
    if (running_) left_[*running_] = left(*running_, now);
    running_ = seat;
    since_ = now;
}

void Clock::endTurn(Seat seat, Moment now) {
    run(std::nullopt, now);
    left_[seat] = control_.kind == TimeControl::Kind::PerMove ? control_.time
                                                              : left_[seat] + control_.increment;
}

void Clock::restoreAfterTimeOut(Seat seat) {
    if (left_[seat] > 0ms) return;
    const bool isPerMove = control_.kind == TimeControl::Kind::PerMove;
    left_[seat] = isPerMove ? control_.time : std::min<Duration>(control_.time, timeAfterRestoring);
}

}  // namespace gomoku
