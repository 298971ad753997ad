#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/rules/colour.h"
#include "core/rules/opening_rule.h"
#include "core/rules/point.h"

namespace gomoku {

/// Which rows win. docs/rules.md describes each rule.
enum class WinRule : std::uint8_t { Freestyle, Standard, Renju, Caro, CaroLong };

inline constexpr std::array<WinRule, 5> winRules{WinRule::Freestyle, WinRule::Standard,
                                                 WinRule::Renju, WinRule::Caro, WinRule::CaroLong};

/// What happens when Black tries a Renju foul.
enum class FoulPolicy : std::uint8_t { Refuse, Lose };

inline constexpr int minWinLength = 3;
inline constexpr int maxWinLength = 8;

enum class RulesError : std::uint8_t {
    UnsupportedSize,
    UnsupportedWinLength,
    RenjuNeedsFive,
    TooSmallForOpening
};

/// Everything that decides what is legal and who wins. It is saved with the game.
struct Rules {
    Size size;
    int winLength = 5;
    WinRule winRule = WinRule::Freestyle;
    FoulPolicy foulPolicy = FoulPolicy::Refuse;
    OpeningRule opening = OpeningRule::Free;

    [[nodiscard]] std::optional<RulesError> error() const;

    [[nodiscard]] constexpr bool hasFouls(Colour colour) const {
        return winRule == WinRule::Renju && colour == Colour::Black;
    }

    /// Whether opposing stones at both ends take the force from a five.
    [[nodiscard]] constexpr bool fivesCanBeShut() const {
        return winRule == WinRule::Caro || winRule == WinRule::CaroLong;
    }

    /// Whether an unbroken row of `length` wins. `shut`: opposing stones touch both of its ends.
    [[nodiscard]] bool rowWins(Colour colour, int length, bool shut) const;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// The win rule that an opening rule is usually played with.
[[nodiscard]] WinRule usualWinRule(OpeningRule opening);

// The names of rules. Each rule has one name of ours, such as "caro-long" or "soosyrv-8", which
// options, our own files and JSON use. The `parse` functions take exactly that name. The `NamedIn`
// functions take whatever people and other programs write, in English or Chinese.

[[nodiscard]] std::string_view toText(WinRule rule);
[[nodiscard]] std::string_view toText(OpeningRule rule);
[[nodiscard]] std::optional<WinRule> parseWinRule(std::string_view text);
[[nodiscard]] std::optional<OpeningRule> parseOpeningRule(std::string_view text);

/// The win rule that free text, such as "Soosyrv-8", "4" or "Standard1", points to.
[[nodiscard]] std::optional<WinRule> winRuleNamedIn(std::string_view text);
/// The opening rule that free text, such as "Soosyrv 8" or "山口规则", points to.
[[nodiscard]] std::optional<OpeningRule> openingRuleNamedIn(std::string_view text);
/// How many of a game's first stones the opening rule that is named in `text` governs.
[[nodiscard]] int stonesGovernedBy(std::string_view text);

/// The rule's number in the Gomocup protocol, which some record files use too.
[[nodiscard]] int gomocupCode(WinRule rule);
[[nodiscard]] std::optional<WinRule> winRuleOfGomocupCode(int code);

}  // namespace gomoku
