#pragma once

#include <vector>

#include "core/rules/board.h"

namespace gomoku {

/// Where `point` goes under each rotation or reflection that maps the stones onto themselves. Its
/// axis or centre is the stones' own, which need not be the board's, so an image may be off the
/// board.
[[nodiscard]] std::vector<Point> imagesOf(Point point, const Board& board);

}  // namespace gomoku
