#include "core/formats/sgf_header.h"

#include <algorithm>

#include "core/formats/sgf_syntax.h"
#include "core/rules/parse_number.h"

namespace gomoku::formats::sgf {
namespace {

bool namesGoRules(std::string_view name) {
    return Scanner(name).skipAny({"japanese", "chinese", "korean", "aga", "nz", "new zealand",
                                  "goe", "ing", "tromp", "日本", "中国", "中國", "韩国", "应氏",
                                  "jp", "cn"});
}

/// Whether `number` has a digit above `least`, as a komi or a handicap that is really given does.
bool exceeds(std::optional<std::string_view> number, char least) {
    return number && std::ranges::any_of(
                         *number, [&](char digit) { return isDigit(digit) && digit > least; });
}

}  // namespace

Header::Header(std::string_view game) : game_(game) {
    Lexer lexer(game);
    bool hasMove = false;
    Token token = lexer.next();
    for (; token.kind != Token::Kind::End && token.kind != Token::Kind::Close;
         token = lexer.next()) {
        if (hasMove && (token.kind == Token::Kind::Node || token.kind == Token::Kind::Open)) break;
        hasMove = hasMove || token.isMove();
        if (token.kind == Token::Kind::Value && token.name.size() > 1)
            add(canonicalName(token.name), token.text);
    }
    end_ = token.text.data();
}

bool Header::replaces(std::string_view name) {
    return isAmong(name, " GM FF CA AP SZ RU XWIN XRULE XFOUL ");
}

bool Header::add(std::string_view name, std::string_view value) {
    const auto known = std::ranges::find(names, name);
    if (known == names.end()) return true;
    std::optional<std::string_view>& kept = values_[known - names.begin()];
    if (!kept) kept = trimmed(value);
    return kept == trimmed(value);
}

std::optional<std::string_view> Header::valueOf(std::string_view name) const {
    return values_[std::ranges::find(names, name) - names.begin()];
}

Read<void> Header::checkGame(Reading& reading) const {
    // Gomoku is 4, but some programs write 5, and those made for Go write 1 or nothing.
    const std::string_view number = valueOf("GM").value_or("1");
    const int game = parseNumber(number).value_or(1);
    if (game == 4 || game == 5) return {};
    const bool isRuleChosen = reading.options().winRule.has_value();
    if (game > 1 && !isRuleChosen)
        return reading.fail(ReadError::Cause::OtherGame, number, "GM[" + std::string(number) + ']');

    const std::string_view rules = valueOf("RU").value_or("");
    if (winRuleNamedIn(rules)) return {};
    std::string_view sign = namesGoRules(rules) ? "RU" : "";
    if (valueOf("HA")) sign = "HA";
    if (valueOf("KM") && !exceeds(valueOf("HA"), '1')) sign = "KM";
    if (sign.empty()) return {};

    // Go editors write these on any board, so on Gomoku's they count only if they give something
    // away.
    const std::string_view value = valueOf(sign).value_or("");
    const std::string detail = std::string(sign) + '[' + std::string(value) + ']';
    const std::string_view size = valueOf("SZ").value_or("19");
    const bool isGo = size == "19" || size == "13" || size == "9" || exceeds(valueOf("KM"), '0') ||
                      exceeds(valueOf("HA"), '1');
    if (isGo && !isRuleChosen) return reading.fail(ReadError::Cause::GameOfGo, value, detail);
    reading.warn(ReadWarning::Cause::MayBeGo, value, detail);
    return {};
}

std::optional<WinRule> Header::winRule() const {
    const std::optional<WinRule> own = parseWinRule(valueOf(winRuleProperty).value_or(""));
    return own || !valueOf("RU") ? own : winRuleNamedIn(valueOf("RU").value_or(""));
}

Read<Rules> Header::rules(const Reading& reading) const {
    std::optional<Size> size;
    if (const auto value = valueOf("SZ")) {
        std::string sides = halfWidth(*value);
        std::ranges::replace(sides, ':', 'x');
        size = parseSize(sides);
        if (!size || !size->isSupported()) return reading.fail(ReadError::Cause::BadSize, *value);
    }

    // Our own files always state the length of a row, if it is not five.
    const std::optional<std::string_view> length = valueOf(winLengthProperty);
    std::optional<int> winLength;
    if (Scanner(valueOf("AP").value_or("")).takeUntil(':') == "Gomoku") winLength = 5;
    if (length) winLength = parseNumber(*length).value_or(0);

    Read<Rules> rules = reading.rules(length.value_or(game_), size, winRule(), winLength);
    if (!rules) return rules;
    if (valueOf(foulProperty) == "lose") rules->foulPolicy = FoulPolicy::Lose;
    rules->opening =
        parseOpeningRule(valueOf(openingProperty).value_or("")).value_or(OpeningRule::Free);
    if (rules->error()) rules->opening = OpeningRule::Free;
    return rules;
}

std::string Header::rulesName() const {
    const std::string name = unescaped(valueOf("RU").value_or(""));
    return parseWinRule(name) ? "" : name;
}

}  // namespace gomoku::formats::sgf
