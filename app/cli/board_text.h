#pragma once

#include <QString>

#include "core/rules/position.h"

namespace gomoku::cli {

/// The board in ASCII: X for Black, O for White, * for a foul point, and brackets round the last
/// stone.
[[nodiscard]] QString boardText(const Position& position);

}  // namespace gomoku::cli
