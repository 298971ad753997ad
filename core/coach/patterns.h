#pragma once

#include <cstdint>
#include <vector>

#include "core/rules/position.h"

namespace gomoku::coach {

/// The shapes that players have names for, weakest first.
enum class PatternKind : std::uint8_t {
    None,
    BrokenThree,  ///< An open three with a gap in it.
    OpenThree,
    DoubleThree,
    Four,
    FourThree,
    FoulTrap,  ///< A four that Black could block only with a foul.
    DoubleFour,
    OpenFour,
    Five,
    Foul,
};

/// A named shape on the board.
struct Pattern {
    PatternKind kind = PatternKind::None;
    std::vector<Row> rows;  ///< Its stones, line by line. Fours come first.
    /// Where a four would become five, or else where a three would become an open four.
    std::vector<Point> points;

    [[nodiscard]] bool isNone() const { return kind == PatternKind::None; }
    [[nodiscard]] bool isThree() const { return !isNone() && kind < PatternKind::Four; }
    [[nodiscard]] bool isFour() const {
        return kind >= PatternKind::Four && kind < PatternKind::Five;
    }

    /// Those of its stones that are on `board`, each once.
    [[nodiscard]] std::vector<Point> stonesOn(const Board& board) const;

    friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// What a stone of the side to move makes on the empty `point`. In Renju a three that could only
/// grow by a foul is no three.
[[nodiscard]] Pattern patternMadeBy(const Position& position, Point point);

/// What `colour` has on the board that must be answered: its fours, or else its open threes.
[[nodiscard]] Pattern threatOf(const Position& position, Colour colour);

/// The threat that the mover faced in `before` and still faces in `after`.
[[nodiscard]] Pattern threatLeftStanding(const Position& before, const Position& after);

}  // namespace gomoku::coach
