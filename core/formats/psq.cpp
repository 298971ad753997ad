#include <algorithm>

#include "core/formats/caption.h"
#include "core/formats/readers.h"
#include "core/formats/sgf_syntax.h"
#include "core/formats/write.h"
#include "core/rules/text.h"

namespace gomoku::formats {
namespace psq {
namespace {

constexpr std::string_view signature = "piskvorky";

/// Takes the next field. A spreadsheet may have put a semicolon or a tab for the comma.
std::string_view takeField(Scanner& line) {
    const auto isSeparator = [](char letter) {
        return letter == ',' || letter == ';' || isSpace(letter);
    };
    const std::string_view field =
        line.takeWhile([&](char letter) { return !isSeparator(letter); });
    line.skipSpace();
    line.skipAny({",", ";"});
    line.skipSpace();
    return field;
}

bool isInteger(std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

struct Move {
    Point point;
    bool hasTime = false;
};

/// "x,y" or "x,y,ms". Numbers too large to read become a point that is off every board.
std::optional<Move> moveOn(std::string_view line, Size size) {
    Scanner fields(line);
    const std::string_view x = takeField(fields);
    const std::string_view y = takeField(fields);
    const std::string_view time = takeField(fields);
    if (!isInteger(x) || !isInteger(y) || !(time.empty() || isInteger(time)) || !fields.atEnd())
        return std::nullopt;
    const int column = parseNumber<std::int16_t>(x).value_or(0) - 1;
    const int row = parseNumber<std::int16_t>(y).value_or(0) - 1;
    return Move{size.fromTopLeft(column, row), !time.empty()};
}

/// Whether `line` is a damaged move rather than an engine's name, which has more than one letter.
bool mayBeMove(std::string_view line) {
    return isAscii(line) && std::ranges::count_if(line, isLetter) <= 1 &&
           std::ranges::count_if(line, isDigit) >= 2;
}

/// Reads one game of Piskvork's: a header with the board's size, a move to a line, and a trailer.
class GameReader {
public:
    GameReader(ReadContext& context, std::string_view text) : context_(context), text_(text) {}

    ReadResult<Record> read() {
        const std::string_view header = text_.takeLine();
        Scanner fields(trimmed(header.substr(std::min(signature.size(), header.size()))));
        const std::string_view sizeField = takeField(fields);
        const std::optional<Size> size = parseSize(sizeField);
        if (!size || !size->isSupported()) return context_.fail(Cause::BadSize, sizeField);
        takeField(fields);
        secondSeatBegan_ = takeField(fields) == "1";
        if (!fields.atEnd()) return context_.fail(Cause::Unexpected, fields.rest());

        LineBuilder line(context_, {.size = *size});
        if (const auto moved = readMoves(line); !moved) return Failure(moved.error());
        Record& record = line.record();
        if (const auto ended = readTrailer(record); !ended) return Failure(ended.error());
        const ReadResult<Rules> rules = context_.rules(header, size, winRule_);
        if (!rules) return Failure(rules.error());
        record.rules = *rules;
        record.isRuleAssumed = context_.assumesRule(winRule_);
        return std::move(record);
    }

private:
    ReadResult<void> readMoves(LineBuilder& line) {
        constexpr std::size_t longestTrailer = 20;
        std::optional<bool> areTimed;
        while (!text_.atEnd()) {
            const std::string_view row = text_.takeLine();
            if (row.empty()) continue;
            const std::optional<Move> move = moveOn(row, line.record().rules.size);
            if (!move) {
                trailer_.push_back(row);
                if (trailer_.size() > longestTrailer)
                    return context_.fail(Cause::Unexpected, trailer_.front());
                continue;
            }
            // Moves go on after it, so that line was a damaged move and not the start of the
            // trailer.
            if (!trailer_.empty()) return context_.fail(Cause::NotAPoint, trailer_.front());
            // "1,10" among timed moves may have been "1,1,0".
            if (areTimed && areTimed != move->hasTime) context_.warn(Warning::Contradiction, row);
            areTimed = move->hasTime;
            if (auto added = line.add(row, move->point); !added) return added;
        }
        return {};
    }

    /// Perhaps two names, then an exit code, and perhaps "digit,league".
    ReadResult<void> readTrailer(Record& record) {
        const auto isCode = [](std::string_view row) {
            Scanner fields(row);
            const std::string_view code = takeField(fields);
            return code.size() <= 2 && isInteger(code) &&
                   !std::ranges::any_of(fields.rest(), isLetterOrDigit);
        };
        const auto code = std::ranges::find_if(trailer_, isCode);
        const std::span names(trailer_.begin(), code);
        if (!names.empty() && mayBeMove(names.front()))
            return context_.fail(Cause::NotAPoint, names.front());
        if (names.size() == 2) {
            record.info.players[Colour::Black] = context_.original(names[secondSeatBegan_ ? 1 : 0]);
            record.info.players[Colour::White] = context_.original(names[secondSeatBegan_ ? 0 : 1]);
        } else if (!names.empty()) {
            context_.warn(Warning::Unread, names.front());
        }
        if (code == trailer_.end()) {
            context_.warn(Warning::MayBeCutShort, text_.rest());
            return {};
        }
        // Other codes are those of games still being played, or what is left of a move.
        const bool isFinal = code->starts_with('-') || code->starts_with('0') || *code == "15";
        if (!isFinal) context_.warn(Warning::MayBeCutShort, *code);
        for (const std::string_view row : std::span(code + 1, trailer_.end()))
            readAfterCode(row, record);
        return {};
    }

    void readAfterCode(std::string_view row, Record& record) {
        Scanner fields(row);
        const std::string_view digit = takeField(fields);
        const bool isVerdict =
            (digit == "0" || digit == "1" || digit == "2") && isLetter(fields.peek());
        if (!isVerdict || hasVerdict_) {
            if (std::ranges::any_of(row, isDigit)) context_.warn(Warning::Unread, row);
            return;
        }
        hasVerdict_ = true;
        winRule_ = winRuleNamedIn(fields.rest());
        // The other digits name a seat that depends on the opening's length, which is not stored.
        if (digit == "0") record.info.result = StatedResult{};
        record.tree.editNotes(NodeId::Root).foreign.push_back(sgf::foreignText("XJUDGE", row));
    }

    ReadContext& context_;
    Scanner text_;
    std::vector<std::string_view> trailer_;
    std::optional<WinRule> winRule_;
    bool secondSeatBegan_ = false;
    bool hasVerdict_ = false;
};

std::string_view takeGame(Scanner& text) {
    const std::string_view start = text.rest();
    text.takeLine();
    while (!text.atEnd() && (isDigit(text.peek()) || !looksLikePsq(text.rest())))
        text.takeUntil('\n');
    return trimmed(upTo(start, text.rest()));
}

/// The lines that begin with a digit, less the two that a trailer may have.
std::size_t countMoves(std::string_view game) {
    std::size_t lines = 0;
    for (std::size_t at = 1; at < game.size(); ++at)
        lines += game[at - 1] == '\n' && isDigit(game[at]) ? 1 : 0;
    return lines - std::min<std::size_t>(lines, 2);
}

ReadResult<Record> readGame(ReadContext& context, std::string_view game) {
    return GameReader(context, game).read();
}

}  // namespace
}  // namespace psq

bool looksLikePsq(std::string_view text) {
    Scanner start(text);
    start.takeWhile([](char letter) { return letter == ' ' || letter == '\t'; });
    if (!start.skipAny({psq::signature})) return false;
    start.skipSpace();
    return isDigit(start.peek());
}

ReadResult<Records> readPsq(ReadContext& context) {
    return context.readSequence(afterPreamble(context, looksLikePsq),
                                {psq::takeGame, psq::countMoves, psq::readGame});
}

std::string writePsq(const Record& record) {
    const Size size = record.rules.size;
    std::string text = "Piskvorky " + toText(size) + ", 0:0, 0\r\n";
    for (const Action move : plainMoves(record, Format::Psq)) {
        const Point point = move.point();
        text += std::to_string(point.column + 1) + ',' +
                std::to_string(size.rowFromTop(point) + 1) + ",0\r\n";
    }
    return text + "-1\r\n";
}

}  // namespace gomoku::formats
