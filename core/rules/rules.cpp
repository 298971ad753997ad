#include "core/rules/rules.h"

#include <algorithm>

namespace gomoku {

std::optional<RulesError> Rules::error() const {
    if (!size.isSupported()) return RulesError::UnsupportedSize;
    if (winLength < minWinLength || winLength > maxWinLength)
        return RulesError::UnsupportedWinLength;
    if (winRule == WinRule::Renju && winLength != 5) return RulesError::RenjuNeedsFive;
    if (std::min(size.columns, size.rows) < leastSideFor(opening))
        return RulesError::TooSmallForOpening;
    return std::nullopt;
}

bool Rules::rowWins(Colour colour, int length, bool shut) const {
    if (length < winLength) return false;
    if (length == winLength) return !(shut && fivesCanBeShut());
    return winRule == WinRule::Freestyle || winRule == WinRule::CaroLong ||
           (winRule == WinRule::Renju && colour == Colour::White);
}

std::string_view toText(WinRule rule) {
    constexpr std::array<std::string_view, winRules.size()> names{"freestyle", "standard", "renju",
                                                                  "caro", "caro-long"};
    return names[static_cast<std::size_t>(rule)];
}

std::optional<WinRule> parseWinRule(std::string_view text) {
    for (const WinRule rule : winRules) {
        if (toText(rule) == text) return rule;
    }
    return std::nullopt;
}

WinRule usualWinRule(OpeningRule opening) {
    if (opening == OpeningRule::Free || opening == OpeningRule::Swap1) return WinRule::Freestyle;
    return opening >= OpeningRule::Rif ? WinRule::Renju : WinRule::Standard;
}

int gomocupCode(WinRule rule) {
    constexpr std::array<int, winRules.size()> codes{0, 1, 4, 9, 8};
    return codes[static_cast<std::size_t>(rule)];
}

std::optional<WinRule> winRuleOfGomocupCode(int code) {
    for (const WinRule rule : winRules) {
        if (gomocupCode(rule) == code) return rule;
    }
    return std::nullopt;
}

}  // namespace gomoku
