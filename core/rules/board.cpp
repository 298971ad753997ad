#include "core/rules/board.h"

#include <cassert>

namespace gomoku {

Board::Board(Size size) : size_(size) {
    assert(size.isSupported());
}

std::vector<Point> Board::stonesOf(Colour colour) const {
    std::vector<Point> points = size_.points();
    std::erase_if(points, [&](Point point) { return at(point) != colour; });
    return points;
}

void Board::set(Point point, std::optional<Colour> stone) {
    assert(size_.contains(point));
    std::optional<Colour>& cell = stones_[point.row][point.column];
    stoneCount_ += (stone ? 1 : 0) - (cell ? 1 : 0);
    cell = stone;
}

}  // namespace gomoku
