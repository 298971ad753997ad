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

std::vector<Action> alternatingStones(const Board& board) {
    const PerColour<std::vector<Point>> stones{
        {board.stonesOf(Colour::Black), board.stonesOf(Colour::White)}};
    std::vector<Action> moves;
    for (std::size_t index = 0; std::ssize(moves) < board.stoneCount(); ++index) {
        for (const Colour colour : colours) {
            if (index < stones[colour].size())
                moves.push_back(Action::place(colour, stones[colour][index]));
        }
    }
    return moves;
}

}  // namespace gomoku
