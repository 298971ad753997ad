#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/engine/cell.h"
#include "core/engine/shape_table.h"

namespace gomoku::engine {

/// What a stone would make, taking its four lines together. Whether threes are fouls is decided later.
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

/// The four shapes of a cell, regardless of their order.
using Combination = std::uint16_t;

/// Multisets of four shapes: C(16 + 3, 4).
inline constexpr int combinationCount = 3876;

using FourShapes = std::array<Shape, directionCount>;

[[nodiscard]] constexpr Shape shapeIn(ShapeCode code, int direction) {
    return static_cast<Shape>((code >> (4 * direction)) & 15);
}

[[nodiscard]] constexpr ShapeCode withShape(ShapeCode code, int direction, Shape shape) {
    return static_cast<ShapeCode>((code & ~(15 << (4 * direction))) |
                                  (static_cast<int>(shape) << (4 * direction)));
}

/// Combines the shapes of four lines.
class CombinationTable {
public:
    [[nodiscard]] static const CombinationTable& instance();

    [[nodiscard]] Combination combination(ShapeCode code) const { return combinations_[code]; }
    [[nodiscard]] const FourShapes& shapes(Combination combination) const { return shapes_[combination]; }

    [[nodiscard]] Threat threat(Combination combination, bool withFouls) const {
        return threats_[withFouls ? 1 : 0][combination];
    }
    [[nodiscard]] bool hasTwoThrees(Combination combination) const { return twoThrees_[combination]; }

private:
    CombinationTable();

    std::vector<Combination> combinations_;
    std::array<FourShapes, combinationCount> shapes_{};
    std::array<std::array<Threat, combinationCount>, 2> threats_{};
    std::array<bool, combinationCount> twoThrees_{};
};

}  // namespace gomoku::engine
