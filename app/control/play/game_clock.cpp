#include "app/control/play/game_clock.h"

namespace gomoku {

using namespace std::chrono_literals;

GameClock::GameClock(Now now) : now_(now ? std::move(now) : std::chrono::steady_clock::now) {
    timer_.setInterval(50ms);
    connect(&timer_, &QTimer::timeout, this, &GameClock::check);
}

Clock GameClock::snapshot() const {
    return {control(), {{left(Seat::First), left(Seat::Second)}}};
}

void GameClock::reset(const Clock& clock) {
    clock_ = clock;
    wasLow_ = {};
    timer_.stop();
}

void GameClock::run(std::optional<Seat> seat) {
    if (seat && seat != running()) clock_.revive(*seat);
    clock_.run(seat, now_());
    running() ? timer_.start() : timer_.stop();
}

void GameClock::check() {
    if (!running()) return;
    const Seat seat = *running();
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(left(seat));
    if (std::exchange(shown_, seconds) != seconds) emit ticked();
    if (seconds == 0s) {
        emit ranOut(seat);
    } else if (!std::exchange(wasLow_[seat], isLow(seat)) && wasLow_[seat]) {
        emit ranLow(seat);
    }
}

}  // namespace gomoku
