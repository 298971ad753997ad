#include <algorithm>

#include "core/formats/caption.h"
#include "core/formats/readers.h"
#include "core/rules/parse_number.h"

namespace gomoku::formats {
namespace contest {
namespace {

using Cause = ReadError::Cause;
using Warning = ReadWarning::Cause;

/// Takes "{[C5]" or "{{C5}", and gives the tag.
std::optional<std::string_view> takeOpener(Scanner& text) {
    if (!text.skip('{') || !(text.skip('[') || text.skip('{'))) return std::nullopt;
    text.skipSpace();
    const std::string_view tag = text.takeWhile(isLetterOrDigit);
    if (tag.empty() || !(text.skip(']') || text.skip('}'))) return std::nullopt;
    return tag;
}

bool startsWithMove(Scanner text) {
    return text.skipAny({"b", "w"}) && text.skip('(');
}

/// A field may have brackets of its own. Some results have none at all.
Read<std::string_view> takeField(const Reading& reading, Scanner& text) {
    const std::string_view start = text.rest();
    if (!text.skip('[')) {
        const std::string_view bare = text.takeWhile(
            [](char letter) { return letter != '[' && letter != ';' && letter != '}'; });
        if (contains(bare, "]") || contains(bare, "("))
            return reading.fail(Cause::Unexpected, bare);
        return trimmed(bare);
    }
    int depth = 1;
    const std::string_view field = text.takeWhile([&](char letter) {
        if (letter == '[') ++depth;
        if (letter == ']') --depth;
        return depth > 0;
    });
    if (!text.skip(']')) return reading.fail(Cause::CutShort, start);
    return trimmed(field);
}

/// Both teams, the result, "date time place", and the event. Some of them may be missing.
Read<void> takeHeader(Reading& reading, Scanner& text, Record& record) {
    constexpr std::size_t mostFields = 20;
    std::vector<std::string_view> fields;
    for (text.skipSpace(); !text.atEnd() && !contains(";}", text.rest().substr(0, 1));
         text.skipSpace()) {
        if (startsWithMove(text)) break;
        const Read<std::string_view> field = takeField(reading, text);
        if (!field) return Failure(field.error());
        fields.push_back(*field);
        if (fields.size() > mostFields) return reading.fail(Cause::Unexpected, *field);
    }
    GameInfo& info = record.info;
    const auto namesResult = [](std::string_view field) {
        Scanner phrase(field);
        return takeResult(phrase) && phrase.atEnd();
    };
    const auto early = std::ranges::find_if(fields, namesResult);
    if (early != fields.end() && early - fields.begin() < 2)
        fields.insert(early, 2 - (early - fields.begin()), "");
    fields.resize(std::max<std::size_t>(fields.size(), 5));

    info.players = {{reading.original(fields[0]), reading.original(fields[1])}};
    info.result = resultNamedBy(fields[2]);
    const bool isUndecided = fields[2].empty() || fields[2].starts_with("未");
    if (!info.result && !isUndecided) reading.warn(Warning::Unread, fields[2]);
    Scanner when(fields[3]);
    info.date = trimmed(when.takeWhile(
        [](char letter) { return isDigit(letter) || contains(" .-/:", {&letter, 1}); }));
    info.place = reading.original(when.rest());
    info.event = reading.original(fields[4]);
    for (const std::string_view field : std::span(fields).subspan(5)) {
        warnOfUnread(reading, field);
        if (!field.empty())
            appendLine(record.tree.editNotes(NodeId::Root).comment, reading.original(field));
    }
    return {};
}

/// "B(J,10)", perhaps with "MARK[1]" after it.
Read<void> takeMove(Reading& reading, Scanner& text, LineBuilder& line) {
    const std::string_view start = text.rest();
    const auto refuse = [&] {
        const std::string_view move = start.substr(0, start.find_first_of(";}"));
        return reading.fail(move.size() == start.size() ? Cause::CutShort : Cause::NotAPoint, move);
    };
    if (!startsWithMove(text)) return refuse();
    const Colour colour = toLower(text.peek()) == 'b' ? Colour::Black : Colour::White;
    text.takeUntil('(');
    text.skipSpace();
    const std::string_view column = text.takeWhile(isLetter);
    text.skip(',');
    text.skipSpace();
    const std::optional<int> row = parseNumber(text.takeWhile(isDigit));
    if (column.size() != 1 || !row || !text.skip(')')) return refuse();

    const std::string_view move = upTo(start, text.rest());
    if (colour != line.turn()) reading.warn(Warning::OutOfTurn, move);
    if (auto added = line.add(move, Point{toLower(column.front()) - 'a', *row - 1}, colour); !added)
        return added;
    text.skipSpace();
    if (!text.skipAny({"mark["})) return {};
    const std::string_view mark =
        text.takeWhile([](char letter) { return !contains("];}(", {&letter, 1}); });
    if (!text.skip(']')) return refuse();
    line.record().tree.editNotes(line.last()).comment = "MARK[" + std::string(mark) + ']';
    return {};
}

Read<Record> readGame(Reading& reading, std::string_view source) {
    Scanner text(source);
    const std::optional<std::string_view> tag = takeOpener(text);
    if (!tag) return reading.fail(Cause::Unexpected, source);
    if (!equalsInAnyCase(*tag, "c5")) return reading.fail(Cause::OtherGame, *tag);
    // The contest is played with fouls.
    const Read<Rules> rules = reading.rules(source, Size{15, 15}, WinRule::Renju, 5);
    if (!rules) return Failure(rules.error());

    LineBuilder line(reading, *rules);
    if (const auto header = takeHeader(reading, text, line.record()); !header)
        return Failure(header.error());
    const auto isSeparator = [](char letter) {
        return letter == ';' || letter == ',' || isSpace(letter);
    };
    for (text.takeWhile(isSeparator); text.peek() != '}'; text.takeWhile(isSeparator)) {
        if (const auto moved = takeMove(reading, text, line); !moved) return Failure(moved.error());
    }
    warnOfUnread(reading, text.rest());
    return std::move(line.record());
}

std::string_view takeGame(Scanner& text) {
    const std::string_view start = text.rest();
    do {
        text.take(1);
        text.take(text.rest().find('{'));
    } while (!text.atEnd() && !looksLikeContest(text.rest()));
    return upTo(start, text.rest());
}

std::size_t countMoves(std::string_view game) {
    return std::ranges::count(game, '(');
}

}  // namespace
}  // namespace contest

bool looksLikeContest(std::string_view text) {
    Scanner start(text);
    return text.starts_with("{[C5") || contest::takeOpener(start).has_value();
}

Read<Records> readContest(Reading& reading) {
    return reading.readSequence(afterPreamble(reading, looksLikeContest),
                                {contest::takeGame, contest::countMoves, contest::readGame});
}

}  // namespace gomoku::formats
