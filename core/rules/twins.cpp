#include "core/rules/twins.h"

#include <algorithm>

#include "core/rules/symmetry.h"

namespace gomoku {

std::vector<Point> imagesOf(Point point, const Board& board) {
    std::vector<Point> stones = board.stonesOf(Colour::Black);
    std::ranges::copy(board.stonesOf(Colour::White), std::back_inserter(stones));
    std::vector<Point> images;
    for (const Symmetry symmetry : symmetries) {
        const auto turned = [&](Point from) { return symmetry.apply(from, {maxSide, maxSide}); };
        for (const Point target : stones) {
            const Point first = turned(stones.front());
            const Step shift{target.column - first.column, target.row - first.row};
            const auto isKept = [&](Point stone) {
                return board.at(turned(stone).moved(shift)) == board.at(stone);
            };
            if (std::ranges::all_of(stones, isKept)) images.push_back(turned(point).moved(shift));
        }
    }
    return images;
}

}  // namespace gomoku
