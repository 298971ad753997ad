#pragma once

#include <bitset>

#include "core/formats/typed_game.h"

namespace gomoku::formats {

/// What one line of a typed file holds, which decides where its games begin and end.
struct TypedLine {
    enum class Kind : std::uint8_t {
        Blank,
        Filler,  ///< Only numbers, colours or punctuation, as a wrapped list may have on a line.
        Prose,
        Moves,  ///< It begins with moves, or with a position's stones.
        Link,
    };

    /// The word before the moves that may be a result.
    enum class Opener : std::uint8_t { None, Side, SideAndColon, Result };

    Kind kind = Kind::Blank;
    std::string_view text;
    std::string_view label;  ///< What stands before a colon and the moves, as in "Game 2: h8 i9".
    std::string_view body;   ///< The rest.
    Opener opener = Opener::None;
    std::string_view openerText;

    /// Words that look like moves, in prose too. Counting stops soon past `maxNodes`.
    std::size_t moveCount = 0;
    std::optional<Point> firstPoint;
    using Points = std::bitset<std::size_t{maxSide} * maxSide>;
    Points points;  ///< Those that it plays, which are not those in its remarks.
    bool startsAtOne = false;
    bool hasResult = false;  ///< After its moves, if it has any.
    unsigned keys = 0;       ///< A bit for each of "black=", "white=" and "turn=".

    [[nodiscard]] static TypedLine of(std::string_view line);
};

/// Whether `label` is "Main line", "棋谱" or the like.
[[nodiscard]] bool announcesMoves(std::string_view label);

}  // namespace gomoku::formats
