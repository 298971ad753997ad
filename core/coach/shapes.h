#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/engine/solver.h"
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

/// How a forced win goes, plainest first.
enum class WinKind : std::uint8_t {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    FoulTrap,  ///< A four that Black could block only with a foul.
    Fours,
    Threats,
    QuietMove,  ///< It needs a move that threatens nothing yet, so it is no VCT.
};

struct ForcedWin {
    WinKind kind = WinKind::Threats;
    std::vector<Point> line;  ///< Both sides' moves, the winner's first. Never empty.

    friend bool operator==(const ForcedWin&, const ForcedWin&) = default;
};

/// Names a win that has been proved for the side to move, with this `line`.
[[nodiscard]] WinKind kindOfWin(const Position& position, const std::vector<Point>& line);

/// A win for the side to move, if the solver proves one in `time`.
[[nodiscard]] std::optional<ForcedWin> findWin(engine::Solver& solver, const Position& position,
                                               std::chrono::milliseconds time,
                                               const std::stop_token& stop = {});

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

/// Of a stone of the side to move on the empty `point`. It spends up to `time` on proving a win.
[[nodiscard]] Purpose purposeOf(const Position& position, Point point,
                                std::chrono::milliseconds time, const std::stop_token& stop = {});

/// The same, where it is known whether the move `wins`.
[[nodiscard]] Purpose purposeOf(const Position& position, Point point, bool wins);

/// `position` after a stone of the side to move on `point`.
[[nodiscard]] Position withStone(Position position, Point point);

/// `position` with the other side to move.
[[nodiscard]] Position withTurnPassed(const Position& position);

}  // namespace gomoku::coach
