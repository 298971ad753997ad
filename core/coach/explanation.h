#pragma once

#include <string_view>

#include "core/coach/shapes.h"
#include "core/coach/verdict.h"

namespace gomoku::coach {

/// Why a move is blamed.
enum class MistakeKind : std::uint8_t {
    IgnoredFour,  ///< The other side had it before the move, and still has.
    IgnoredThree,
    AllowsWin,
    MissesWin,
    Foul,
    Chances,  ///< Nothing is proved.
};

/// The name used in JSON, such as "ignored-three".
[[nodiscard]] std::string_view toText(MistakeKind fault);

/// What the window shows for a verdict: the kind of mistake, the stones to ring, a line to play
/// through and a better move.
struct Explanation {
    std::optional<MistakeKind> fault;  ///< Nothing for a move that is not blamed.
    /// The threat that was ignored, the foul, or the first shape of the win that was missed or
    /// allowed. For a sound move, the shape that it makes.
    Pattern pattern;
    std::vector<Point> stones;  ///< Those of `pattern` that are on the board.
    /// Where `line` starts: before the move for a missed win, and otherwise after it.
    Position start;
    std::vector<Point> line;      ///< A win runs to the five, or to Black's foul.
    std::optional<Point> better;  ///< The move that is named in a bad or a losing one's place.
    Purpose betterPurpose = Purpose::Builds;  ///< Of that move.
    Position after;         ///< The position after the move, where `Verdict::allowed` starts.
    bool isRemote = false;  ///< Whether the move is more than two points from every stone.
};

/// Explains a verdict without any search, so it suits one from a file, even one that does not fit
/// the board.
/// @pre `verdict` is that on `move`, which was played in `position`.
[[nodiscard]] Explanation explain(const Position& position, Action move, const Verdict& verdict);

/// The first shape that the side to move makes in `line`, with stones that are already in
/// `position`.
[[nodiscard]] Pattern firstPatternOf(const Position& position, const std::vector<Point>& line);

}  // namespace gomoku::coach
