#include "core/formats/reading.h"

#include <algorithm>

#include "core/formats/encoding.h"
#include "core/formats/text.h"
#include "core/rules/parse_number.h"

namespace gomoku::formats {
namespace {

constexpr std::size_t longestDetail = 40;
constexpr std::size_t mostWarnings = 1000;

bool endsReading(ReadError::Cause cause) {
    using enum ReadError::Cause;
    return cause == Cancelled || cause == TooLarge || cause == TooManyNodes || cause == TooManyGames;
}

}  // namespace

Failure Reading::fail(ReadError::Cause cause, std::string_view where) const {
    return fail(cause, where, kind_ == Input::Text ? where : std::string_view());
}

Failure Reading::fail(ReadError::Cause cause, std::string_view where, std::string_view detail) const {
    detail = startOf(detail, longestDetail);
    ReadError error{cause, repairedUtf8(detail.substr(0, detail.find_first_of("\r\n")))};
    if (!holds(where)) return Failure(std::move(error));

    const auto offset = static_cast<std::size_t>(where.data() - input_.data());
    if (kind_ == Input::Binary) {
        error.offset = offset;
    } else {
        movePlaceTo(offset);
        error.line = place_.line;
        error.column = place_.column;
    }
    return Failure(std::move(error));
}

bool Reading::holds(std::string_view part) const {
    const std::less_equal<> isOrdered;
    return isOrdered(input_.data(), part.data()) && isOrdered(part.data(), input_.data() + input_.size());
}

void Reading::movePlaceTo(std::size_t offset) const {
    const auto endsLine = [&](std::size_t at) {
        return input_[at] == '\n' || (input_[at] == '\r' && !input_.substr(at + 1).starts_with('\n'));
    };
    const int lineBefore = place_.line;
    while (place_.offset > offset) {
        --place_.offset;
        if (endsLine(place_.offset)) --place_.line;
        if (startsCharacter(input_[place_.offset])) --place_.column;
    }
    if (place_.line != lineBefore) {
        while (place_.offset > 0 && !endsLine(place_.offset - 1)) --place_.offset;
        place_.column = 1;
    }
    for (; place_.offset < offset; ++place_.offset) {
        if (endsLine(place_.offset)) {
            ++place_.line;
            place_.column = 1;
        } else if (startsCharacter(input_[place_.offset])) {
            ++place_.column;
        }
    }
}

void Reading::warn(ReadWarning::Cause cause, std::string_view where) {
    warn(cause, where, kind_ == Input::Text ? where : std::string_view());
}

void Reading::warn(ReadWarning::Cause cause, std::string_view where, std::string_view detail) {
    if (warnings_.size() == mostWarnings) warnings_.push_back({ReadWarning::Cause::TooMany});
    if (warnings_.size() > mostWarnings) return;
    ReadError place = fail(ReadError::Cause::Unexpected, where, detail).value();
    warnings_.push_back({cause, isInGame_ ? static_cast<int>(games_) : 0, std::move(place.detail), place.line,
                         place.column, place.offset});
}

Read<void> Reading::addGame(std::string_view source, const std::function<Read<Record>()>& read) {
    if (auto counted = countGame(source); !counted) return counted;
    isInGame_ = true;
    Read<Record> game = read();
    isInGame_ = false;
    if (!game && (!sink_ || endsReading(game.error().cause))) return Failure(game.error());
    if (sink_) {
        sink_(static_cast<int>(games_), source, std::move(game));
    } else {
        records_.push_back(std::move(*game));
    }
    return {};
}

Read<Rules> Reading::rules(std::string_view where, std::optional<Size> size, std::optional<WinRule> winRule,
                           std::optional<int> winLength) const {
    Rules rules = options_.defaults;
    rules.opening = OpeningRule::Free;  // Only a record that holds an opening's steps can have its rule.
    rules.size = size.value_or(rules.size);
    rules.winLength = winLength.value_or(rules.winLength);
    rules.winRule = options_.winRule.value_or(winRule.value_or(rules.winRule));
    const auto error = rules.error();
    if (!error) return rules;
    if (error == RulesError::UnsupportedSize)
        return fail(ReadError::Cause::BadSize, where, toText(rules.size));
    return fail(error == RulesError::RenjuNeedsFive ? ReadError::Cause::RenjuNeedsFive
                                                    : ReadError::Cause::BadWinLength,
                where, std::to_string(rules.winLength));
}

Read<Point> Reading::point(std::string_view word, Size size) const {
    const auto point = parsePoint(word);
    if (point && size.contains(*point)) return *point;
    const bool isNamedLikeOne =
        word.size() > 1 && isLetter(word[0]) && std::ranges::all_of(word.substr(1), isDigit);
    return fail(isNamedLikeOne ? ReadError::Cause::OffBoard : ReadError::Cause::NotAPoint, word);
}

Read<void> Reading::check(std::string_view where) const {
    if (nodes_ > maxNodes) return Failure(ReadError{ReadError::Cause::TooManyNodes});
    if (options_.stop.stop_requested()) return Failure(ReadError{ReadError::Cause::Cancelled});
    if (options_.progress && holds(where) && !input_.empty()) {
        options_.progress(static_cast<double>(where.data() - input_.data()) /
                          static_cast<double>(input_.size()));
    }
    return {};
}

Read<void> Reading::countGame(std::string_view where) {
    if (++games_ > maxGames) return Failure(ReadError{ReadError::Cause::TooManyGames});
    return games_ % gamesBetweenChecks == 1 ? check(where) : Read<void>{};
}

Read<void> LineBuilder::add(std::string_view where, std::optional<Point> point,
                            std::optional<Colour> colour) {
    if (point && !record_.rules.size.contains(*point))
        return reading_.fail(ReadError::Cause::OffBoard, where);
    const Colour mover = colour.value_or(turn_);
    last_ = record_.tree.addChild(last_, point ? Action::place(mover, *point) : Action::pass(mover));
    turn_ = opponent(mover);
    return reading_.countNode(where);
}

Read<void> LineBuilder::addNamed(std::string_view word) {
    return reading_.point(word, record_.rules.size).and_then([&](Point point) { return add(word, point); });
}

std::optional<WinRule> winRuleNamedIn(std::string_view text) {
    if (const auto code = parseNumber(trimmed(text))) return winRuleOfGomocupCode(*code);
    // The more particular words come first. An opening rule stands for the win rule usually played with it.
    constexpr std::array<std::pair<std::string_view, WinRule>, 16> words{{
        {"caro-long", WinRule::CaroLong},
        {"caro", WinRule::Caro},
        {"renju", WinRule::Renju},
        {"freestyle", WinRule::Freestyle},
        {"standard", WinRule::Standard},
        {"swap2", WinRule::Standard},
        {"gomoku", WinRule::Standard},
        {"rif", WinRule::Renju},
        {"yamaguchi", WinRule::Renju},
        {"soos", WinRule::Renju},
        {"taraguchi", WinRule::Renju},
        {"tarannikov", WinRule::Renju},
        {"sakata", WinRule::Renju},
        {"无禁", WinRule::Freestyle},
        {"有禁", WinRule::Renju},
        {"连珠", WinRule::Renju},
    }};
    const std::string lower = lowerCase(text);
    for (const auto& [word, rule] : words) {
        if (lower.find(word) != std::string::npos) return rule;
    }
    return std::nullopt;
}

}  // namespace gomoku::formats
