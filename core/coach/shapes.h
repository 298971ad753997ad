#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/coach/positions.h"
#include "core/engine/solver.h"
#include "core/rules/position.h"

// Shapes, threats and wins as players name them. All of it needs `engine::canPlay(rules)`.

namespace gomoku::coach {

/// What players call the thing that a stone makes, weakest first, and then the wins that take
/// several shapes. Hints, reviews, puzzles and lessons all name shapes by it.
enum class Shape : std::uint8_t {
    None,

    // Shapes that threaten nothing yet. Only lessons speak of them.
    ClosedTwo,
    OpenTwo,
    ClosedThree,
    TwoOpenTwos,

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

    Vcf,        ///< A win by continuous fours.
    Vct,        ///< A win by continuous threats.
    QuietMove,  ///< A win that needs a move that threatens nothing yet, and so is no VCT.
};

/// The name used in stored reviews and in lessons, such as "four-three".
[[nodiscard]] std::string_view toText(Shape shape);
[[nodiscard]] std::optional<Shape> parseShape(std::string_view text);

/// Whether `shape` makes two threats of which only one can be blocked, or traps Black with one.
[[nodiscard]] constexpr bool isDoubleThreat(Shape shape) {
    return shape >= Shape::DoubleThree && shape <= Shape::DoubleFour && shape != Shape::Four;
}

/// The enumerator that `text` names, given the `names` in the order of `Enum`.
template <typename Enum, typename Names>
[[nodiscard]] std::optional<Enum> enumNamed(const Names& names, std::string_view text) {
    const auto found = std::find(names.begin(), names.end(), text);
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

/// A named shape on the board.
struct Pattern {
    Shape kind = Shape::None;
    std::vector<Row> rows;  ///< Its stones, line by line. Fours come first.
    /// Where a four would become five, or else where a three would become an open four.
    std::vector<Point> points;

    [[nodiscard]] bool isNone() const { return kind == Shape::None; }
    [[nodiscard]] bool isThree() const { return !isNone() && kind < Shape::Four; }
    [[nodiscard]] bool isFour() const { return kind >= Shape::Four && kind < Shape::Five; }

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

/// A proved win, and the shape that names it.
struct ForcedWin {
    Shape kind = Shape::Vct;
    std::vector<Point> line;  ///< Both sides' moves, the winner's first. Never empty.

    friend bool operator==(const ForcedWin&, const ForcedWin&) = default;
};

/// Names a win that has been proved for the side to move, with this `line`.
[[nodiscard]] Shape shapeOfWin(const Position& position, const std::vector<Point>& line);

/// The stones of each four and open three that `colour` has.
[[nodiscard]] std::vector<Row> threateningRows(const Position& position, Colour colour);

/// What a move is for.
enum class Purpose : std::uint8_t {
    MakesFive,
    BlocksFour,
    StartsWin,
    BlocksThree,
    MakesFour,
    MakesThree,
    Builds,
    /// The other side threatened a forced win that starts with no four or three on the board.
    StopsWin,
};

/// The purpose of a stone of the side to move on the empty `point`, given whether it is proved that
/// it `wins`.
[[nodiscard]] Purpose purposeOf(const Position& position, Point point, bool wins);

/// Whether every move of the side to move in `line` is a four or a five.
[[nodiscard]] bool isAllFours(const Position& position, const std::vector<Point>& line);

}  // namespace gomoku::coach
