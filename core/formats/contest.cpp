#include "core/formats/readers.h"
#include "core/formats/text.h"

namespace gomoku::formats {
namespace {

using Cause = ReadError::Cause;

std::optional<StatedResult> resultIn(std::string_view text) {
    const auto says = [&](std::string_view words) { return text.find(words) != std::string_view::npos; };
    if (says("先手胜") || says("黑胜") || says("黑方胜")) return StatedResult{Colour::Black, {}};
    if (says("后手胜") || says("白胜") || says("白方胜")) return StatedResult{Colour::White, {}};
    if (says("平局") || says("和棋")) return StatedResult{};
    return std::nullopt;
}

/// The fields after the tag: both teams, the result, "date time place", and the event.
GameInfo takeHeader(Scanner& text) {
    std::vector<std::string_view> fields;
    for (text.skipSpace(); !text.atEnd() && text.peek() != ';' && text.peek() != '}'; text.skipSpace()) {
        fields.push_back(trimmed(text.skip('[') ? text.takeUntil(']') : text.takeWhile([](char letter) {
            return letter != '[' && letter != ';' && letter != '}';
        })));
    }
    fields.resize(5);
    GameInfo info{.players = {{std::string(fields[0]), std::string(fields[1])}},
                  .event = std::string(fields[4]),
                  .result = resultIn(fields[2])};
    Scanner when(fields[3]);
    info.date = trimmed(when.takeWhile([](char letter) {
        return isDigit(letter) || std::string_view(" .-/:").find(letter) != std::string_view::npos;
    }));
    info.place = when.rest();
    return info;
}

/// "B(J,10)", perhaps with "MARK[1]" after it.
Read<void> takeMove(Reading& reading, Scanner& text, LineBuilder& line) {
    const std::string_view where = text.takeWhile([](char letter) { return letter != ';' && letter != '}'; });
    if (text.atEnd()) return reading.fail(Cause::CutShort, text.rest());
    const std::string_view whole = trimmed(where);
    if (whole.empty()) return {};
    const std::string move = lowerCase(halfWidth(whole));
    Scanner parts(move);
    const std::string_view side = trimmed(parts.takeUntil('('));
    const std::string column(trimmed(parts.takeUntil(',')));
    const auto point = parsePoint(column + std::string(trimmed(parts.takeUntil(')'))));
    const std::string_view mark = trimmed(parts.rest());
    if ((side != "b" && side != "w") || column.size() != 1 || !point)
        return reading.fail(Cause::NotAPoint, whole);
    if (!mark.empty() && !mark.starts_with("mark")) return reading.fail(Cause::Unexpected, whole);
    auto added = line.add(whole, point, side == "b" ? Colour::Black : Colour::White);
    if (added && !mark.empty())
        line.record().tree.editNotes(line.last()).comment = "MARK" + std::string(mark.substr(4));
    return added;
}

Read<Record> takeGame(Reading& reading, Scanner& text) {
    const std::string_view start = text.rest();
    if (const auto counted = reading.countGame(start); !counted) return Failure(counted.error());
    const char closer = text.skip('{') ? '}' : ']';
    text.skip('[');
    const std::string_view tag = trimmed(text.takeUntil(closer));
    if (lowerCase(tag) != "c5") return reading.fail(Cause::OtherGame, tag);
    // The contest is played with fouls.
    const auto rules = reading.rules(start, Size{15, 15}, WinRule::Renju, 5);
    if (!rules) return Failure(rules.error());

    LineBuilder line(reading, *rules);
    line.record().info = takeHeader(text);
    while (text.skip(';')) {
        if (const auto moved = takeMove(reading, text, line); !moved) return Failure(moved.error());
    }
    if (!text.skip('}')) return reading.fail(Cause::CutShort, text.rest());
    return std::move(line.record());
}

}  // namespace

bool looksLikeContest(std::string_view text) {
    Scanner start(text);
    return start.skip('{') && (start.skip('[') || start.skip('{'));
}

Read<Records> readContest(Reading& reading) {
    Records records;
    Scanner text(reading.input());
    while (text.skip('{')) {
        auto record = takeGame(reading, text);
        if (!record) return Failure(record.error());
        records.push_back(std::move(*record));
        text.takeWhile([](char letter) { return letter != '{'; });
    }
    return records;
}

}  // namespace gomoku::formats
