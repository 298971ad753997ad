#include "core/rules/opening_names.h"

#include <algorithm>
#include <string>

namespace gomoku {
namespace {

/// In lower case, and without spaces or hyphens.
std::string plainName(std::string_view text) {
    std::string plain;
    for (const char letter : text) {
        if (letter == ' ' || letter == '-' || letter == '_') continue;
        plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return plain;
}

}  // namespace

std::optional<OpeningRule> openingRuleNamedIn(std::string_view text) {
    using enum OpeningRule;
    // A name that is a part of another comes after it.
    constexpr std::array<std::pair<std::string_view, OpeningRule>, 16> names{{
        {"taraguchi", Taraguchi10},
        {"塔拉山口", Taraguchi10},
        {"soosyrv", Soosyrv8},
        {"索索夫", Soosyrv8},
        {"yamaguchi", Yamaguchi},
        {"山口", Yamaguchi},
        {"五手n打", Yamaguchi},
        {"五手两打", Rif},
        {"rif", Rif},
        {"swap2", Swap2},
        {"两次交换", Swap2},
        {"swap1", Swap1},
        {"一手交换", Swap1},
        {"swap", Swap},
        {"三手交换", Swap},
        {"longpro", LongPro},
    }};
    const std::string plain = plainName(text);
    for (const auto& [name, rule] : names) {
        if (plain.find(name) != std::string::npos) return rule;
    }
    return parseOpeningRule(plain);
}

int stonesGovernedBy(std::string_view text) {
    // We do not play these two, which also end with the fifth stone.
    const std::string plain = plainName(text);
    const bool isLikeRif =
        plain.find("tarannikov") != std::string::npos || plain.find("sakata") != std::string::npos;
    const OpeningRule rule =
        isLikeRif ? OpeningRule::Rif : openingRuleNamedIn(text).value_or(OpeningRule::Free);
    int stones = 0;
    for (const OpeningStep& step : stepsOf(rule)) {
        if (step.kind == OpeningStep::Kind::End) break;
        if (step.kind == OpeningStep::Kind::Place || step.kind == OpeningStep::Kind::Pick) ++stones;
    }
    return stones;
}

}  // namespace gomoku
