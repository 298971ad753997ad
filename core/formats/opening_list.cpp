#include "core/formats/opening_list.h"

#include <algorithm>

#include "core/formats/encoding.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"
#include "core/rules/parse_number.h"

namespace gomoku::formats {
namespace opening_list {
namespace {

using Cause = ReadError::Cause;
using Points = std::vector<Point>;

Read<Points> readOffsets(const Reading& reading, std::string_view line, Size size) {
    const auto isSeparator = [](char letter) { return isSpace(letter) || letter == ',' || letter == ';'; };
    std::vector<int> numbers;
    Scanner text(line);
    for (text.takeWhile(isSeparator); !text.atEnd(); text.takeWhile(isSeparator)) {
        const std::string_view word = text.takeWhile([&](char letter) { return !isSeparator(letter); });
        const auto number = parseNumber<std::int8_t>(word);
        if (!number) return reading.fail(Cause::NotAPoint, word);
        numbers.push_back(*number);
    }
    if (numbers.size() % 2 != 0) return reading.fail(Cause::CutShort, text.rest());
    Points points;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        points.push_back(size.centre().moved({numbers[index], -numbers[index + 1]}));
    }
    return points;
}

Read<Points> readNamed(const Reading& reading, std::string_view line) {
    Reading oneLine(line, reading.options());
    const auto records = readMoveList(oneLine);
    if (!records) return reading.fail(records.error().cause, line, records.error().detail);
    if (!oneLine.warnings().empty()) {
        const ReadWarning& warning = oneLine.warnings().front();
        const bool isRepeated = warning.cause == ReadWarning::Cause::RepeatedPoint;
        return reading.fail(isRepeated ? Cause::Occupied : Cause::Unexpected, line, warning.detail);
    }
    Points points;
    for (const Action move : records->front().mainMoves()) {
        if (!move.isPlace()) return reading.fail(Cause::NotAPoint, line, "pass");
        points.push_back(move.point());
    }
    if (points.empty()) return reading.fail(Cause::Unexpected, line);
    return points;
}

}  // namespace
}  // namespace opening_list

Read<std::vector<std::vector<Point>>> readOpenings(std::string_view bytes, const Rules& rules) {
    using namespace opening_list;
    const std::string decoded = halfWidth(decodeText(bytes, Decoder(detectEncoding(bytes))));
    const ReadOptions options{.defaults = rules};
    const Reading reading(decoded, options);
    std::vector<Points> openings;
    for (Scanner text(decoded); !text.atEnd();) {
        const std::string_view line = trimmed(text.takeUntil('\n'));
        if (line.empty()) continue;
        const auto points = std::ranges::any_of(line, isLetter) ? readNamed(reading, line)
                                                                : readOffsets(reading, line, rules.size);
        if (!points) return Failure(points.error());
        Position position(rules);
        for (const Point point : *points) {
            if (!rules.size.contains(point)) return reading.fail(Cause::OffBoard, line);
            if (!position.board().isEmpty(point)) return reading.fail(Cause::Occupied, line, toText(point));
            position.force(Action::place(position.turn(), point));
            if (position.isOver()) return reading.fail(Cause::Unexpected, line, toText(point));
        }
        openings.push_back(*points);
    }
    if (openings.empty()) return Failure(ReadError{Cause::Empty});
    return openings;
}

}  // namespace gomoku::formats
