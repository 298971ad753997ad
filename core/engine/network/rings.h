#pragma once

#include <array>
#include <cstdint>

#include "core/engine/cell.h"
#include "core/rules/colour.h"

namespace gomoku::engine {

/// The ways to put stones on eight points, up to turning and mirroring. The first has no stones.
inline constexpr int ringKindCount = 873;

/// Keeps the ring of each point: the stones on the eight points a knight's move away. These are all
/// of the 5x5 square round a point that its four lines miss, and are an input of the network.
class Rings {
public:
    using Kind = std::uint16_t;

    /// The offsets of a ring's cells, clockwise.
    static constexpr std::array<int, 8> steps{
        2 * cellsPerRow + 1,  cellsPerRow + 2,  2 - cellsPerRow, 1 - 2 * cellsPerRow,
        -2 * cellsPerRow - 1, -cellsPerRow - 2, cellsPerRow - 2, 2 * cellsPerRow - 1};

    /// The empty board.
    explicit Rings(Size size);

    /// Whether `cell` is an empty point. It may lie a knight's move off the board.
    [[nodiscard]] bool isEmpty(Cell cell) const { return codes_[margin + cell] < closed; }

    /// The kind of the ring round `cell`, in Black's view.
    [[nodiscard]] Kind kind(Cell cell) const { return kindByCode_[codes_[margin + cell] % closed]; }

    /// A kind in `viewer`'s view.
    [[nodiscard]] static Kind seenBy(Colour viewer, Kind kind);

    void place(Cell cell, Colour colour) { add(cell, digitOf(colour)); }
    void remove(Cell cell, Colour colour) { add(cell, -digitOf(colour)); }

private:
    /// A code has a ternary digit for each step, and this bit unless its own cell is empty.
    static constexpr unsigned closed = 1U << 15U;
    static constexpr int margin = steps.front();

    static constexpr int digitOf(Colour colour) { return colour == Colour::Black ? 1 : 2; }

    void add(Cell cell, int digit) {
        codes_[margin + cell] ^= closed;
        for (const int step : steps) {
            std::uint16_t& code = codes_[margin + cell + step];
            code = static_cast<std::uint16_t>(code + digit);
            digit *= 3;
        }
    }

    const Kind* kindByCode_;
    std::array<std::uint16_t, cellCount + 2 * margin> codes_;
};

}  // namespace gomoku::engine
