#pragma once

#include <cstdint>

#include "core/rules/position.h"

namespace gomoku::course {

/// The best thing that a stone makes, down to the small shapes that threaten nothing yet. Weakest
/// first.
enum class Figure : std::uint8_t {
    Nothing,
    ClosedTwo,
    OpenTwo,
    ClosedThree,
    TwoOpenTwos,
    BrokenThree,
    OpenThree,  ///< Unbroken, or more than one.
    Four,       ///< Or better.
    Foul,
};

/// Of a stone of the side to move on the empty `point`.
[[nodiscard]] Figure figureMadeBy(const Position& position, Point point);

}  // namespace gomoku::course
