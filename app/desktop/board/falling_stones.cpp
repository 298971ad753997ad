#include "app/desktop/board/falling_stones.h"

#include <algorithm>

namespace gomoku {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr auto fallTime = 130ms;

}  // namespace

FallingStones::FallingStones() {
    frameTimer_.setInterval(16ms);
    connect(&frameTimer_, &QTimer::timeout, this, &FallingStones::advance);
}

void FallingStones::drop(BoardPicture::Stone stone, std::chrono::milliseconds delay) {
    falls_.push_back({stone, steady_clock::now() + delay});
    frameTimer_.start();
}

void FallingStones::keepOnly(const Board& board) {
    std::erase_if(falls_, [&](const Fall& fall) { return board.at(fall.stone.point) != fall.stone.colour; });
}

BoardPicture FallingStones::settledPartOf(BoardPicture picture) const {
    for (const Fall& fall : falls_) {
        picture.board.set(fall.stone.point, std::nullopt);
        if (picture.lastStone == fall.stone.point) picture.lastStone.reset();
        picture.winningRows.clear();
    }
    return picture;
}

void FallingStones::paint(BoardPainter& painter) const {
    for (const Fall& fall : falls_) {
        const double share = std::chrono::duration<double>(steady_clock::now() - fall.start) / fallTime;
        if (share >= 0) painter.paintFallingStone(fall.stone, std::min(1.0, 0.2 + share));
    }
}

void FallingStones::advance() {
    for (const Fall& fall : falls_) emit moved(fall.stone.point);
    std::erase_if(falls_, [](const Fall& fall) { return steady_clock::now() > fall.start + fallTime; });
    if (!falls_.empty()) return;
    frameTimer_.stop();
    emit allLanded();
}

}  // namespace gomoku
