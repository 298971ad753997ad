#pragma once

#include <vector>

#include "core/rules/position.h"

namespace gomoku {

/// The points that analysis is to leave out. Each position has its own, so they are still there
/// after a look down a line.
class Exclusions {
public:
    [[nodiscard]] std::vector<Point> at(const Position& position) const;
    void toggle(const Position& position, Point point);
    void clear(const Position& position);

private:
    struct Entry {
        Board board;
        Colour turn = Colour::Black;
        Point point;

        [[nodiscard]] bool isFor(const Position& position) const {
            return turn == position.turn() && board == position.board();
        }
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    std::vector<Entry> entries_;
};

}  // namespace gomoku
