// The one parser of rule names, for the command line and for every file format.

#include <algorithm>

#include "core/rules/rules.h"
#include "core/rules/text.h"

namespace gomoku {
namespace {

// Each is in the order of its enum.
constexpr std::array<std::string_view, winRules.size()> winRuleNames{"freestyle", "standard",
                                                                     "renju", "caro", "caro-long"};
constexpr std::array<int, winRules.size()> gomocupCodes{0, 1, 4, 9, 8};
constexpr std::array<std::string_view, openingRules.size()> openingRuleNames{
    "free",  "pro", "long-pro",  "swap1",     "swap",
    "swap2", "rif", "yamaguchi", "soosyrv-8", "taraguchi-10"};

/// The rule that has `key` in one of the tables of names and codes.
template <typename Rule, typename Table, typename Key>
std::optional<Rule> ruleWithKey(const Table& table, Key key) {
    const auto found = std::ranges::find(table, key);
    if (found == table.end()) return std::nullopt;
    return static_cast<Rule>(found - table.begin());
}

bool mentions(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [&](std::string_view word) { return strings::contains(name, word); });
}

/// `text` in lower case, without spaces and punctuation: "Free-style" gives "freestyle".
std::string comparableWinRuleName(std::string_view text) {
    using namespace strings;
    std::string name = lowerCase(halfWidth(text));
    std::erase_if(name, [](char letter) { return isAscii(letter) && !isLetterOrDigit(letter); });
    return name;
}

/// `text` in lower case, without spaces and hyphens. Other punctuation stays, so that "Swap, 2
/// hours" is not taken for Swap2.
std::string comparableOpeningName(std::string_view text) {
    std::string name = strings::lowerCase(text);
    std::erase_if(name,
                  [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    return name;
}

}  // namespace

std::string_view toText(WinRule rule) {
    return winRuleNames[static_cast<std::size_t>(rule)];
}

std::string_view toText(OpeningRule rule) {
    return openingRuleNames[static_cast<std::size_t>(rule)];
}

int gomocupCode(WinRule rule) {
    return gomocupCodes[static_cast<std::size_t>(rule)];
}

std::optional<WinRule> parseWinRule(std::string_view text) {
    return ruleWithKey<WinRule>(winRuleNames, text);
}

std::optional<OpeningRule> parseOpeningRule(std::string_view text) {
    return ruleWithKey<OpeningRule>(openingRuleNames, text);
}

std::optional<WinRule> winRuleOfGomocupCode(int code) {
    return ruleWithKey<WinRule>(gomocupCodes, code);
}

std::optional<WinRule> winRuleNamedIn(std::string_view text) {
    using enum WinRule;
    if (const auto code = parseNumber(strings::trimmed(text))) return winRuleOfGomocupCode(*code);

    // The more particular words come first.
    const std::string name = comparableWinRuleName(text);
    if (mentions(name, {"carolong", "carosix", "caro长连胜"})) return CaroLong;
    if (mentions(name, {"caro"})) return Caro;
    if (mentions(name, {"长连不胜", "長連不勝"})) return Standard;
    if (mentions(name, {"freestyle", "freegomoku", "gomokufree"})) return Freestyle;
    if (mentions(name, {"无禁", "無禁"})) return Freestyle;
    if (mentions(name, {"renju", "有禁", "禁手", "连珠", "連珠"})) return Renju;
    if (mentions(name, {"standard", "swap2", "gomoku", "标准", "標準"})) return Standard;
    // An opening rule of Renju stands for that win rule.
    if (mentions(name, {"rif", "yama", "soos", "taraguchi", "tarannikov", "sakata", "jonsson",
                        "lianhuan", "classic", "swap5"}))
        return Renju;
    if (mentions(name, {"山口", "索索夫", "塔拉", "坂田", "五手", "连换", "連換"})) return Renju;
    if (name == "free" || mentions(name, {"自由"})) return Freestyle;
    return std::nullopt;
}

std::optional<OpeningRule> openingRuleNamedIn(std::string_view text) {
    using enum OpeningRule;
    // A name that is a part of another comes after it.
    const std::string name = comparableOpeningName(text);
    if (mentions(name, {"taraguchi", "塔拉山口"})) return Taraguchi10;
    if (mentions(name, {"soosyrv", "索索夫"})) return Soosyrv8;
    if (mentions(name, {"yamaguchi", "山口", "五手n打"})) return Yamaguchi;
    if (mentions(name, {"rif", "五手两打"})) return Rif;
    if (mentions(name, {"swap2", "两次交换"})) return Swap2;
    if (mentions(name, {"swap1", "一手交换"})) return Swap1;
    if (mentions(name, {"swap", "三手交换"})) return Swap;
    if (mentions(name, {"longpro"})) return LongPro;
    return parseOpeningRule(name);
}

int stonesGovernedBy(std::string_view text) {
    // We do not play these two rules. Like RIF's, they end with the fifth stone.
    const bool isLikeRif = mentions(comparableOpeningName(text), {"tarannikov", "sakata"});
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
