#pragma once

#include <cstdint>

#include "core/rules/colour.h"
#include "core/rules/point.h"

namespace gomoku {

/// One thing that a player does. It is four bytes, because libraries hold millions.
class Action {
public:
    /// `None` stands in a record's root, and in nodes that only carry comments or set-up stones.
    enum class Kind : std::uint8_t { None, Place, Pass, Resign };

    constexpr Action() = default;

    [[nodiscard]] static constexpr Action place(Colour colour, Point point) {
        return {Kind::Place, colour, point};
    }
    [[nodiscard]] static constexpr Action pass(Colour colour) { return {Kind::Pass, colour, {}}; }
    [[nodiscard]] static constexpr Action resign(Colour colour) { return {Kind::Resign, colour, {}}; }

    [[nodiscard]] constexpr Kind kind() const { return kind_; }
    [[nodiscard]] constexpr Colour colour() const { return colour_; }

    /// @pre `isPlace()`
    [[nodiscard]] constexpr Point point() const { return {column_, row_}; }

    [[nodiscard]] constexpr bool isPlace() const { return kind_ == Kind::Place; }

    /// Moves are the actions that are numbered: stones and passes.
    [[nodiscard]] constexpr bool isMove() const { return kind_ == Kind::Place || kind_ == Kind::Pass; }

    friend constexpr bool operator==(const Action&, const Action&) = default;

private:
    constexpr Action(Kind kind, Colour colour, Point point)
        : kind_(kind), colour_(colour), column_(narrow(point.column)), row_(narrow(point.row)) {}

    /// A coordinate that is off every board stays so, rather than wrapping round onto it.
    static constexpr std::uint8_t narrow(int coordinate) {
        return static_cast<std::uint8_t>(coordinate >= 0 && coordinate < maxSide ? coordinate : maxSide);
    }

    Kind kind_ = Kind::None;
    Colour colour_ = Colour::Black;
    std::uint8_t column_ = 0;
    std::uint8_t row_ = 0;
};

}  // namespace gomoku
