#pragma once

#include "app/desktop/board/activity.h"

namespace gomoku {

/// The list of moves, and under it the buttons that step through them. It takes up the slack of its
/// column, so those buttons never move.
/// @pre The `ViewCommands` have been added.
[[nodiscard]] QWidget* makeMovesPanel(const Desk& desk);

}  // namespace gomoku
