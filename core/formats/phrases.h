#pragma once

#include <optional>
#include <string_view>

#include "core/formats/text.h"
#include "core/game/record.h"

/// The ways in which people write a result, a rule or the side to move, in English and Chinese.
namespace gomoku::formats {

/// Takes "black", "白方" or the like, if that is next.
[[nodiscard]] std::optional<Colour> takeSide(Scanner& text);

/// Takes "1-0", "W+R", "Black wins", "黑胜", "draw" or the like, if that is next.
[[nodiscard]] std::optional<StatedResult> takeResult(Scanner& text);

/// The result that `text` begins with. A side alone names the winner.
[[nodiscard]] std::optional<StatedResult> resultNamedBy(std::string_view text);

/// The side that "White to move" or "黑先", anywhere in `text`, names.
[[nodiscard]] std::optional<Colour> turnNamedIn(std::string_view text);

/// The win rule that free text, such as "Soosyrv-8", "4" or "Standard1", points to.
[[nodiscard]] std::optional<WinRule> winRuleNamedIn(std::string_view text);

}  // namespace gomoku::formats
