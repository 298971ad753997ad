#pragma once

#include "app/control/coach/judged_move.h"
#include "app/render/board_picture.h"

namespace gomoku {

/// Rings those stones of `pattern` that are on the picture's board.
void ringPattern(BoardPicture& picture, const coach::Pattern& pattern);

/// Marks what the reason for a verdict speaks of: the move, the shape, and where the other side
/// strikes.
void markFault(BoardPicture& picture, const JudgedMove& judged);

/// Marks the move that should have been played, if the verdict names one.
void markBetterMove(BoardPicture& picture, const coach::Verdict& verdict);

}  // namespace gomoku
