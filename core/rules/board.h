#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/rules/action.h"
#include "core/rules/colour.h"
#include "core/rules/point.h"

namespace gomoku {

/// Stones on a grid of up to 22x22 points. It knows no rules and no move order, so any stone may be
/// put anywhere. `Position` adds the rules.
class Board {
public:
    /// @pre `size.isSupported()`
    explicit Board(Size size = {});

    [[nodiscard]] Size size() const { return size_; }

    /// The stone on `point`; nothing if the point is empty or off the board.
    [[nodiscard]] std::optional<Colour> at(Point point) const {
        return size_.contains(point) ? stones_[point.row][point.column] : std::nullopt;
    }

    /// Whether `point` is on the board and holds no stone.
    [[nodiscard]] bool isEmpty(Point point) const { return size_.contains(point) && !at(point); }

    [[nodiscard]] int stoneCount() const { return stoneCount_; }
    [[nodiscard]] bool isFull() const { return stoneCount_ == size_.area(); }
    [[nodiscard]] std::vector<Point> stonesOf(Colour colour) const;

    /// Puts a stone on `point` or clears it, whatever was there.
    /// @pre `point` is on the board.
    void set(Point point, std::optional<Colour> stone);

    friend bool operator==(const Board&, const Board&) = default;

private:
    Size size_;
    int stoneCount_ = 0;
    std::array<std::array<std::optional<Colour>, maxSide>, maxSide> stones_{};
};

/// The stones as moves that take turns for as long as both colours last, for formats that know no
/// set-up.
[[nodiscard]] std::vector<Action> alternatingStones(const Board& board);

}  // namespace gomoku
