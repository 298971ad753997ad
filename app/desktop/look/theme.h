#pragma once

#include "app/control/base/settings.h"

namespace gomoku {

/// Gives the whole application its palette and style sheet.
void applyTheme(Theme theme);

}  // namespace gomoku
