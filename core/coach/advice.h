#pragma once

#include "core/coach/judge.h"
#include "core/coach/shapes.h"

namespace gomoku::coach {

/// A move to play, and all that a hint says about it.
struct Advice {
    Point move;
    Purpose purpose = Purpose::Builds;
    Assessment outlook;  ///< The mover's. Its line starts with `move`.
    Pattern pattern;     ///< The shape to notice: the threat to be met, or else the one to be made.
    std::optional<ForcedWin> win;  ///< The mover's, or for `StopsWin` the one that is threatened.
};

/// The move that `judge` would play; nothing if no point may be played.
/// @pre `position` is not over.
[[nodiscard]] std::optional<Advice> advise(Judge& judge, const Position& position);

/// The advice for the first move of `outlook`, whoever chose it.
/// @pre `outlook.best()`
[[nodiscard]] Advice adviceOn(Judge& judge, const Position& position, const Assessment& outlook);

/// The points of a 4x4 square that holds `move`, for a hint that only points to an area. The move
/// is not always in the same place within it.
[[nodiscard]] std::vector<Point> areaAround(Point move, Size size);

}  // namespace gomoku::coach
