#include "app/desktop/board/line_player.h"

namespace gomoku {

LinePlayer::LinePlayer(const Settings& settings) : settings_(settings) {
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::milliseconds(480));
    connect(&timer_, &QTimer::timeout, this, [this] { showUpTo(shown_ + 1); });
}

void LinePlayer::play(const std::vector<Point>& line, Colour first) {
    line_ = BoardPicture::alternating(line, first);
    showUpTo(settings_.isOn(Settings::Switch::Animation) ? 1 : std::ssize(line_));
}

void LinePlayer::clear() {
    if (isShowing()) play({}, Colour::Black);
}

void LinePlayer::showUpTo(std::ptrdiff_t count) {
    shown_ = std::min(count, std::ssize(line_));
    shown_ < std::ssize(line_) ? timer_.start() : timer_.stop();
    emit changed();
}

}  // namespace gomoku
