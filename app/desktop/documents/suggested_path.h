#pragma once

#include "app/control/game_files.h"

namespace gomoku {

/// A path without its ending, beside the game's own file if it has one.
[[nodiscard]] QString suggestedPath(const GameFiles& files);

}  // namespace gomoku
