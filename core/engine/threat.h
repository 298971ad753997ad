#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/engine/cell.h"
#include "core/engine/shape_table.h"

namespace gomoku::engine {

/// What a stone would make, taking its four lines together, as the search counts it. Whether two
/// threes are really a foul is decided by `SearchBoard::isLegal`.
enum class Threat : std::uint8_t {
    None,
    Prepare,  ///< A closed three, or two open twos: the start of most combinations.
    Three,
    DoubleThree,
    Four,
    FourPlus,  ///< A four with a closed three or an open two.
    FourThree,
    OpenFour,  ///< Also two fours, where they are allowed.
    Five,
    Foul,  ///< For Black in Renju: an overline or two fours.
};

inline constexpr int threatCount = 10;

/// The shapes of a cell in the four directions, four bits each.
using ShapeCode = std::uint16_t;

[[nodiscard]] constexpr LineShape shapeIn(ShapeCode code, int direction) {
    return static_cast<LineShape>((code >> (4 * direction)) & 15);
}

[[nodiscard]] constexpr ShapeCode withShape(ShapeCode code, int direction, LineShape shape) {
    return static_cast<ShapeCode>((code & ~(15 << (4 * direction))) |
                                  (static_cast<int>(shape) << (4 * direction)));
}

[[nodiscard]] constexpr LineShape strongestIn(ShapeCode code) {
    return std::max({shapeIn(code, 0), shapeIn(code, 1), shapeIn(code, 2), shapeIn(code, 3)});
}

/// The weakest shape that counts the same towards a threat.
[[nodiscard]] constexpr LineShape baseShape(LineShape shape) {
    if (shape < LineShape::OpenTwo) return LineShape::Dead;
    if (isOpenTwo(shape)) return LineShape::OpenTwo;
    if (isClosedThree(shape)) return LineShape::Three;
    return isOpenThree(shape) ? LineShape::OpenThree : shape;
}

/// A lookup table from the shapes on a cell's four lines to the threat that they add up to.
class ThreatTable {
public:
    struct alignas(2) Entry {
        Threat threat = Threat::None;
        bool looksLikeFoul = false;  ///< A foul, unless one of its threes is false.
    };

    /// The table for a colour that has fouls, or for one that has none.
    [[nodiscard]] static const ThreatTable& of(bool withFouls);

    [[nodiscard]] Entry operator[](ShapeCode code) const { return entries_[code]; }

private:
    explicit ThreatTable(bool withFouls);

    std::array<Entry, 1U << 16U> entries_;
};

}  // namespace gomoku::engine
