#pragma once

#include <optional>
#include <vector>

#include "core/coach/shapes.h"

namespace gomoku::coach {

/// A double threat that one more stone would make.
struct Preparation {
    Point point;
    Pattern pattern;
};

/// One move of a line of play, and what it does.
struct LineStep {
    Point point;
    Colour colour = Colour::Black;
    Pattern made;
    Pattern faced;       ///< The other side's four or three that was there before it.
    bool stops = false;  ///< Whether that threat is gone.
    std::optional<Preparation> prepares;  ///< For a move that makes nothing itself.
    std::optional<Colour> winner;         ///< Of the whole line.
};

/// Says what each move of `line` makes and stops, as far as the line can be played.
[[nodiscard]] std::vector<LineStep> narrate(const Position& position,
                                            const std::vector<Point>& line);

/// `line` as far as it can be played. If a four is then beyond stopping, it goes on to the five, or
/// to Black's foul.
[[nodiscard]] std::vector<Point> playedToEnd(Position position, const std::vector<Point>& line);

/// A winning `line` cut after the four that cannot be stopped, which is where puzzles end.
[[nodiscard]] std::vector<Point> withoutClosingMoves(const Position& position,
                                                     std::vector<Point> line);

/// What is left of `line`, which begins at `start`, once it has reached `position`. Empty if it
/// never does.
[[nodiscard]] std::vector<Point> restOfLine(const Position& start, const std::vector<Point>& line,
                                            const Position& position);

/// Whether the side to move has won by the end of `line`.
[[nodiscard]] bool endsInWin(const Position& position, const std::vector<Point>& line);

}  // namespace gomoku::coach
