#pragma once

#include <string_view>
#include <vector>

#include "core/rules/position.h"

namespace gomoku::protocol {

/// The game as an engine is told it: the protocol names the owners of stones, not their colours.
class BrainBoard {
public:
    explicit BrainBoard(Size size) : size_(size) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool isOwnTurn() const { return isOwnTurn_; }
    void giveOwnTurn() { isOwnTurn_ = true; }

    /// Whether a move may go on `point`: it is a pass, or on the board and neither taken nor dead.
    [[nodiscard]] bool isFree(Point point) const;

    /// Adds a stone or a pass, after which it is the other side's turn.
    /// @pre `isFree(point)`
    void play(Point point, bool isOwn);

    /// Adds a line of BOARD, "x,y,field". False, with nothing added, if it is not one that fits.
    [[nodiscard]] bool addLine(std::string_view text);

    /// Gives the turn back to whoever played `point`. False if nobody did.
    [[nodiscard]] bool takeBack(Point point);

    /// The points of field 3, on which nobody may play.
    [[nodiscard]] const std::vector<Point>& deadPoints() const { return deadPoints_; }

    [[nodiscard]] Position position(WinRule rule) const;

private:
    struct Move {
        Point point;
        bool isOwn = false;
    };

    Size size_;
    std::vector<Move> moves_;
    std::vector<Point> deadPoints_;
    bool isOwnTurn_ = true;
    bool isFirstMoveWhite_ = false;  ///< An odd number of dead stones was played before it.
};

}  // namespace gomoku::protocol
