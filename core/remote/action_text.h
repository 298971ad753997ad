#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/rules/position.h"

namespace gomoku::remote {

/// "h8" for a stone or an offer, "pass", "take-black", "extend", "declare-3", "resign-white",
/// "time-black" or "draw".
[[nodiscard]] std::string actionText(Action action);

/// The position says whose stone a point is, or that it is an offer. The action need not be allowed
/// there.
[[nodiscard]] std::optional<Action> parseAction(std::string_view text, const Position& position);

}  // namespace gomoku::remote
