#include "core/formats/phrases.h"

#include <algorithm>

#include "core/rules/parse_number.h"

namespace gomoku::formats {
namespace {

/// As `Scanner::skipAny`, but an English word or a number must end there.
bool skipWhole(Scanner& text, std::initializer_list<std::string_view> words) {
    Scanner after = text;
    if (!after.skipAny(words)) return false;
    if (isAscii(text.peek()) && isLetterOrDigit(after.peek())) return false;
    text = after;
    return true;
}

std::optional<StatedResult> takeScore(Scanner& text) {
    if (skipWhole(text, {"1-0", "1:0", "1 - 0", "1 : 0"})) return StatedResult{Colour::Black, {}};
    if (skipWhole(text, {"0-1", "0:1", "0 - 1", "0 : 1"})) return StatedResult{Colour::White, {}};
    if (skipWhole(text, {"1/2-1/2", "1/2:1/2", "1/2 - 1/2", "½-½", "½:½", "0.5-0.5", "0.5:0.5"})) {
        return StatedResult{};
    }
    return std::nullopt;
}

/// "B+R", in SGF's manner.
std::optional<StatedResult> takeSgfResult(Scanner& text) {
    if (!text.rest().starts_with("B+") && !text.rest().starts_with("W+")) return std::nullopt;
    const Colour winner = text.take(2) == "B+" ? Colour::Black : Colour::White;
    const std::string_view how = text.takeWhile(isLetter);
    if (equalsInAnyCase(how, "draw")) return StatedResult{};
    return StatedResult{winner, std::string(how)};
}

/// What is said of `side`: that it has won, or lost.
std::optional<StatedResult> takeFate(Scanner& text, Colour side) {
    const auto isBlank = [](char letter) { return letter == ' '; };
    if (text.skipAny({"+"})) return StatedResult{side, std::string(text.takeWhile(isLetter))};
    text.takeWhile(isBlank);
    text.skipAny({"中盘", "中盤", "获", "獲", "has "});
    if (skipWhole(text, {"wins", "win", "won", "胜", "勝", "赢", "贏"}))
        return StatedResult{side, {}};
    if (skipWhole(text, {"resigns", "resigned", "resign", "认输", "認輸", "投子"})) {
        return StatedResult{opponent(side), "R"};
    }
    if (skipWhole(text, {"lost on time", "loses on time", "超时负", "超时"})) {
        return StatedResult{opponent(side), "T"};
    }
    if (skipWhole(text, {"loses", "lost", "负", "負", "禁手负"}))
        return StatedResult{opponent(side), {}};
    return std::nullopt;
}

/// "Result: 1-0", or "Winner: Black".
std::optional<StatedResult> takeAnnouncedResult(Scanner& text) {
    const std::initializer_list<std::string_view> labels{"result:", "winner:", "结果:", "結果:"};
    Scanner after = text;
    if (!after.skipAny(labels)) return std::nullopt;
    after.takeWhile([](char letter) { return letter == ' '; });
    if (Scanner(after).skipAny(labels)) return std::nullopt;
    std::optional<StatedResult> result = takeResult(after);
    const std::optional<Colour> winner = result ? std::nullopt : takeSide(after);
    if (winner) result = StatedResult{winner, {}};
    if (result) text = after;
    return result;
}

}  // namespace

std::optional<Colour> takeSide(Scanner& text) {
    if (skipWhole(text, {"black", "黑方", "黑棋", "黑子", "黑", "黒"})) return Colour::Black;
    if (skipWhole(text, {"white", "白方", "白棋", "白子", "白"})) return Colour::White;
    return std::nullopt;
}

std::optional<StatedResult> takeResult(Scanner& text) {
    if (auto result = takeAnnouncedResult(text)) return result;
    if (auto result = takeScore(text)) return result;
    if (auto result = takeSgfResult(text)) return result;
    if (skipWhole(text, {"drawn", "draw", "和棋", "和局", "平局"})) return StatedResult{};

    Scanner after = text;
    std::optional<Colour> side = takeSide(after);
    if (!side && after.skipAny({"先手"})) side = Colour::Black;
    if (!side && after.skipAny({"后手", "後手"})) side = Colour::White;
    if (!side) return std::nullopt;
    std::optional<StatedResult> result = takeFate(after, *side);
    if (result) text = after;
    return result;
}

std::optional<StatedResult> resultNamedBy(std::string_view text) {
    Scanner phrase(trimmed(text));
    if (phrase.rest() == "和" || phrase.rest() == "1/2") return StatedResult{};
    if (auto result = takeResult(phrase)) return result;
    const std::optional<Colour> side = takeSide(phrase);
    if (side && phrase.atEnd()) return StatedResult{side, {}};
    return std::nullopt;
}

std::optional<Colour> turnNamedIn(std::string_view text) {
    for (Scanner rest(text); !rest.atEnd(); rest.takeCharacter()) {
        Scanner phrase = rest;
        const bool isAnnounced = phrase.skipAny({"轮到", "輪到", "to move:", "turn:"});
        if (isAnnounced) phrase.skipSpace();
        const std::optional<Colour> side = takeSide(phrase);
        if (!side) continue;
        if (isAnnounced ||
            phrase.skipAny({"先", "番", " to move", " to play", " moves first", "'s turn"})) {
            return side;
        }
    }
    return std::nullopt;
}

std::optional<WinRule> winRuleNamedIn(std::string_view text) {
    if (const auto code = parseNumber(trimmed(text))) return winRuleOfGomocupCode(*code);
    // "Free-style" and "Lian Huan" are the same names.
    std::string name = lowerCase(halfWidth(text));
    std::erase_if(name, [](char letter) { return isAscii(letter) && !isLetterOrDigit(letter); });
    const auto says = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words,
                                   [&](std::string_view word) { return contains(name, word); });
    };
    // The more particular words come first. An opening rule stands for the win rule usually played
    // with it.
    if (says({"carolong", "carosix", "caro长连胜"})) return WinRule::CaroLong;
    if (says({"caro"})) return WinRule::Caro;
    if (says({"长连不胜", "長連不勝"})) return WinRule::Standard;
    if (says({"freestyle", "freegomoku", "gomokufree", "无禁", "無禁"})) return WinRule::Freestyle;
    if (says({"renju", "有禁", "禁手", "连珠", "連珠"})) return WinRule::Renju;
    if (says({"standard", "swap2", "gomoku", "标准", "標準"})) return WinRule::Standard;
    if (says({"rif", "yama", "soos", "taraguchi", "tarannikov", "sakata", "jonsson", "lianhuan",
              "classic", "swap5", "山口", "索索夫", "塔拉", "坂田", "五手", "连换", "連換"})) {
        return WinRule::Renju;
    }
    if (name == "free" || says({"自由"})) return WinRule::Freestyle;
    return std::nullopt;
}

}  // namespace gomoku::formats
