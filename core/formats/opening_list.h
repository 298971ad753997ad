#pragma once

#include "core/formats/read.h"

namespace gomoku::formats {

/// One opening to a line: a move list, or Gomocup's offsets from the centre, "0,0, 1,-1".
/// Every opening must be playable under `rules` and leave the game unfinished.
[[nodiscard]] Read<std::vector<std::vector<Point>>> readOpenings(std::string_view bytes,
                                                                 const Rules& rules);

}  // namespace gomoku::formats
