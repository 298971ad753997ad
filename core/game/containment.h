#pragma once

#include "core/game/record.h"

namespace gomoku {

/// Whether `whole` has all that `part` has, so that nothing is lost if it takes its place: the
/// rules, the information, and every line with its comments and marks. As in a library, a line may
/// be turned or flipped. A verdict may have given way to another, since it can be worked out again.
[[nodiscard]] bool contains(const Record& whole, const Record& part);

}  // namespace gomoku
