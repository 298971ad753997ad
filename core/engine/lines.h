#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/engine/cell.h"
#include "core/engine/shape_table.h"

namespace gomoku::engine {

/// The stones of a board as bit strings: one word for each row, column and diagonal, with two bits
/// a cell and walls at both ends. The window round any cell is then a single shift.
class Lines {
public:
    /// The empty board.
    explicit Lines(Size size) {
        const auto empties = [](int first, int last) {
            return ((std::uint64_t{1} << (2 * (last - first + 1))) - 1)
                   << (2 * (first + windowReach));
        };
        const int lastColumn = size.columns - 1;
        const int lastRow = size.rows - 1;
        std::fill_n(bits_[0].begin(), size.rows, empties(0, lastColumn));
        std::fill_n(bits_[1].begin(), size.columns, empties(0, lastRow));
        for (int sum = 0; sum <= lastColumn + lastRow; ++sum) {
            bits_[2][sum - lastRow + maxSide - 1] = bits_[3][sum] =
                empties(std::max(sum - lastRow, 0), std::min(sum, lastColumn));
        }
    }

    [[nodiscard]] Window window(Cell cell, int direction) const {
        return static_cast<Window>(line(cell, direction) >> shiftOf(cell, direction));
    }

    /// Places a stone on the empty `cell`, or takes that stone away again.
    void toggle(Cell cell, Colour colour) {
        const std::uint64_t difference = Empty ^ contentOf(colour);
        for (int direction = 0; direction < directionCount; ++direction) {
            bits_[direction][lineOf(cell, direction)] ^=
                difference << (shiftOf(cell, direction) + 2 * windowReach);
        }
    }

    /// The cells round a stone whose windows it is part of: a mask for `forEachEmptyNear`.
    [[nodiscard]] static constexpr Window reachOf(WinRule rule) {
        // In freestyle a stone five points away changes nothing.
        const int reach = rule == WinRule::Freestyle ? windowReach - 1 : windowReach;
        Window mask = 0;
        for (int offset = -reach; offset <= reach; ++offset)
            mask |= 1U << (2 * (offset + windowReach));
        return mask;
    }

    /// Calls `visit(other, window)` for each empty cell within `reach` on one line through `cell`.
    template <typename Visit>
    void forEachEmptyNear(Cell cell, int direction, Window reach, Visit visit) const {
        const Window around = window(cell, direction);
        const std::uint64_t bits = line(cell, direction);
        const int firstShift = shiftOf(cell, direction) - 2 * windowReach;
        for (Window empties = around & (around >> 1U) & reach; empties != 0;
             empties &= empties - 1) {
            const int bit = std::countr_zero(empties);
            const int offset = bit / 2 - windowReach;
            visit(cell + offset * cellStep(direction),
                  static_cast<Window>(bits >> (firstShift + bit)));
        }
    }

private:
    [[nodiscard]] std::uint64_t line(Cell cell, int direction) const {
        return bits_[direction][lineOf(cell, direction)];
    }
    static constexpr int lineOf(Cell cell, int direction) {
        const Point point = toPoint(cell);
        if (direction < 2) return direction == 0 ? point.row : point.column;
        return direction == 2 ? point.column - point.row + maxSide - 1 : point.column + point.row;
    }
    /// How far into its line the window round `cell` starts.
    static constexpr int shiftOf(Cell cell, int direction) {
        return 2 * (direction == 1 ? toPoint(cell).row : toPoint(cell).column);
    }

    std::array<std::array<std::uint64_t, 2 * maxSide - 1>, directionCount> bits_{};
};

/// A bound on the line changes per cell in one game, for sizing buffers: of two cells within reach
/// of each other, only the one filled first changes the other.
inline constexpr int changesPerCell = windowReach * directionCount;

}  // namespace gomoku::engine
