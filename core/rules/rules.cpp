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

WinRule usualWinRule(OpeningRule opening) {
    if (opening == OpeningRule::Free || opening == OpeningRule::Swap1) return WinRule::Freestyle;
    return opening >= OpeningRule::Rif ? WinRule::Renju : WinRule::Standard;
}

}  // namespace gomoku
