#include <algorithm>

#include "core/formats/readers.h"
#include "core/formats/text.h"
#include "core/formats/write.h"
#include "core/rules/parse_number.h"

namespace gomoku::formats {
namespace {

using Cause = ReadError::Cause;

constexpr std::string_view signature = "piskvorky";

bool isInteger(std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

/// "x,y" or "x,y,ms". Numbers too large to read become a point that is off every board.
std::optional<Point> moveOn(std::string_view line, Size size) {
    Scanner fields(line);
    const std::string_view x = trimmed(fields.takeUntil(','));
    const std::string_view y = trimmed(fields.takeUntil(','));
    if (!isInteger(x) || !isInteger(y)) return std::nullopt;
    return size.fromTopLeft(parseNumber<std::int16_t>(x).value_or(0) - 1,
                            parseNumber<std::int16_t>(y).value_or(0) - 1);
}

/// What follows the moves: perhaps two names, an exit code, and perhaps "digit,league".
struct Trailer {
    std::vector<std::string_view> names;
    std::optional<WinRule> winRule;
    bool isDraw = false;
};

Trailer trailerOf(std::vector<std::string_view> lines) {
    Trailer trailer;
    if (!lines.empty() && lines.back().size() > 2 && isDigit(lines.back()[0]) && lines.back()[1] == ',') {
        trailer.winRule = winRuleNamedIn(lines.back().substr(2));
        // The other digits name a seat that depends on the opening's length, which is not stored.
        trailer.isDraw = lines.back()[0] == '0';
        lines.pop_back();
    }
    if (lines.size() >= 2) trailer.names = {lines[0], lines[1]};
    return trailer;
}

}  // namespace

bool looksLikePsq(std::string_view text) {
    return lowerCase(trimmed(text).substr(0, signature.size())) == signature;
}

Read<Records> readPsq(Reading& reading) {
    Scanner text(trimmed(reading.input()));
    const std::string_view header = text.takeUntil('\n');
    Scanner fields(header.substr(std::min(signature.size(), header.size())));
    const std::string_view sizeField = trimmed(fields.takeUntil(','));
    const auto size = parseSize(sizeField);
    if (!size || !size->isSupported()) return reading.fail(Cause::BadSize, sizeField);
    fields.takeUntil(',');
    const bool secondSeatBegan = trimmed(fields.rest()) == "1";

    LineBuilder line(reading, {.size = *size});
    std::vector<std::string_view> rest;
    while (!text.atEnd()) {
        const std::string_view row = trimmed(text.takeUntil('\n'));
        if (row.empty()) continue;
        const auto point = moveOn(row, *size);
        if (!point) {
            rest.push_back(row);
        } else if (!rest.empty()) {
            // Moves go on after it, so that line was a damaged move and not the start of the trailer.
            return reading.fail(Cause::NotAPoint, rest.front());
        } else if (const auto added = line.add(row, point); !added) {
            return Failure(added.error());
        }
        if (rest.size() > 8) return reading.fail(Cause::Unexpected, row);
    }

    const Trailer trailer = trailerOf(rest);
    const auto rules = reading.rules(header, size, trailer.winRule);
    if (!rules) return Failure(rules.error());
    Record& record = line.record();
    record.rules = *rules;
    if (trailer.isDraw) record.info.result = StatedResult{};
    if (!trailer.names.empty()) {
        record.info.players[Colour::Black] = trailer.names[secondSeatBegan ? 1 : 0];
        record.info.players[Colour::White] = trailer.names[secondSeatBegan ? 0 : 1];
    }
    return Records{std::move(record)};
}

std::string writePsq(const Record& record) {
    const Size size = record.rules.size;
    std::string text = "Piskvorky " + toText(size) + ", 0:0, 0\r\n";
    for (const Action move : plainMoves(record, Format::Psq)) {
        const Point point = move.point();
        text +=
            std::to_string(point.column + 1) + ',' + std::to_string(size.rowFromTop(point) + 1) + ",0\r\n";
    }
    return text + "-1\r\n";
}

}  // namespace gomoku::formats
