#pragma once

#include <optional>
#include <string_view>

#include "core/rules/opening_rule.h"

/// Other programs' records have none of an opening rule's steps, and only name it, in any case and
/// language.
namespace gomoku {

[[nodiscard]] std::optional<OpeningRule> openingRuleNamedIn(std::string_view text);

/// How many of a game's first stones the rule that is named in `text` governs.
[[nodiscard]] int stonesGovernedBy(std::string_view text);

}  // namespace gomoku
