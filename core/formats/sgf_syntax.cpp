#include "core/formats/sgf_syntax.h"

#include "core/formats/encoding.h"
#include "core/formats/scanner.h"
#include "core/formats/typed_words.h"
#include "core/rules/text.h"

namespace gomoku::formats::sgf {

std::string escaped(std::string_view text) {
    // An opening bracket that is never closed would look as if the value had lost its end.
    std::size_t openBrackets = 0;
    for (const char letter : text) {
        if (letter == '[') ++openBrackets;
        if (letter == ']' && openBrackets > 0) --openBrackets;
    }
    std::string value;
    for (const char letter : text) {
        if (letter == ']' || letter == '\\' || (letter == '[' && openBrackets > 0)) value += '\\';
        value += letter;
    }
    return value;
}

std::string unescaped(std::string_view value) {
    std::string text(value);
    unifyLineEnds(text);
    std::size_t length = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool isEscape = text[index] == '\\' && index + 1 < text.size();
        if (isEscape) ++index;
        const bool onlyWrapsTheFile = isEscape && text[index] == '\n';
        if (!onlyWrapsTheFile) text[length++] = text[index];
    }
    text.resize(length);
    return text;
}

ForeignProperty foreignText(std::string_view name, std::string_view text) {
    return {std::string(name), {escaped(text)}};
}

std::optional<Point> parsePointValue(std::string_view value, Size size) {
    value = trimmed(value);
    if (value.size() != 2 || !isLetter(value[0]) || !isLetter(value[1])) return std::nullopt;
    // Capitals stand for lines 27 and up, which no board of ours has, so they can only mean the
    // small letters.
    const auto index = [](char letter) { return letter - (letter >= 'a' ? 'a' : 'A'); };
    return size.fromTopLeft(index(value[0]), index(value[1]));
}

std::pair<std::string_view, std::string> actionProperty(Action action, Size size) {
    const char* side = action.colour() == Colour::Black ? "B" : "W";
    switch (action.kind()) {
    case Action::Kind::Place: return {side, toSgfText(action.point(), size)};
    case Action::Kind::Resign: return {"XRESIGN", side};
    case Action::Kind::TimeOut: return {"XTIMEOUT", side};
    case Action::Kind::AgreeDraw: return {"XDRAW", ""};
    case Action::Kind::Take: return {"XTAKE", side};
    case Action::Kind::Extend: return {"XEXTEND", ""};
    case Action::Kind::Declare: return {"XDECLARE", std::to_string(action.declared())};
    case Action::Kind::Offer: return {"XOFFER", toSgfText(action.point(), size)};
    // RenLib, whose board is 15x15, knows a pass only in this older form.
    case Action::Kind::Pass: return {side, size == Size{15, 15} ? "tt" : ""};
    case Action::Kind::None: break;
    }
    return {side, ""};
}

std::optional<Action> parseOwnAction(std::string_view name, std::string_view value, Size size) {
    if (!name.starts_with('X')) return std::nullopt;
    const Colour colour = value == "W" ? Colour::White : Colour::Black;
    const Point point = parsePointValue(value, size).value_or(Point{});
    // Find the action that `actionProperty` would write this way.
    for (const Action action :
         {Action::resign(colour), Action::timeOut(colour), Action::agreeDraw(),
          Action::take(colour), Action::extend(), Action::declare(parseNumber(value).value_or(0)),
          Action::offer(size.contains(point) ? point : Point{})}) {
        const auto written = actionProperty(action, size);
        if (written.first == name && written.second == value) return action;
    }
    return std::nullopt;
}

std::string resultValue(const StatedResult& result) {
    if (!result.winner) return "0";
    return (result.winner == Colour::Black ? "B+" : "W+") + escaped(result.how);
}

std::optional<StatedResult> parseResultValue(std::string_view value) {
    value = trimmed(value);
    const std::string lower = lowerCase(value);
    const bool isDraw = lower == "0" || lower == "jigo" || lower == "b+draw" || lower == "w+draw";
    if (isDraw || lower.starts_with("和")) return StatedResult{};
    if (lower.starts_with("b+")) return StatedResult{Colour::Black, unescaped(value.substr(2))};
    if (lower.starts_with("w+")) return StatedResult{Colour::White, unescaped(value.substr(2))};
    if (lower == "b" || lower == "w")
        return StatedResult{lower == "b" ? Colour::Black : Colour::White, {}};
    return resultNamedBy(halfWidth(value));
}

}  // namespace gomoku::formats::sgf
