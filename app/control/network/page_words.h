#pragma once

// The window's sentences about opening rules and fouls, as the guest's page gets them. They are in
// every language, so that the page can change its own without asking. docs/network.md lists the
// keys.

#include "core/remote/messages.h"

namespace gomoku {

[[nodiscard]] remote::Wording pageWords(const Position& position);

/// It has no sentence unless the opening rule or a foul is what refused `action` in `position`.
[[nodiscard]] remote::Wording pageWords(MoveError refusal, Action action, const Position& position);

}  // namespace gomoku
