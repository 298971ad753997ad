#include <algorithm>
#include <charconv>

#include "core/formats/readers.h"
#include "core/formats/text.h"
#include "core/formats/write.h"

namespace gomoku::formats {
namespace {

using Cause = ReadError::Cause;

bool isSeparator(char letter) {
    return static_cast<unsigned char>(letter) < 0x80 && !isLetter(letter) && !isDigit(letter);
}

/// Skips one of the words that people put between moves.
bool skipFiller(Scanner& text) {
    for (const std::string_view word : {"黑方", "白方", "黑", "白", "第", "手", "●", "○"}) {
        if (text.rest().starts_with(word)) return !text.take(word.size()).empty();
    }
    return false;
}

/// Skips the number of a move. One that another number follows is not that: "8 8" may be meant as a point.
bool skipNumber(Scanner& text) {
    Scanner after = text;
    after.takeWhile(isDigit);
    const bool marked = after.peek() == '.' || after.peek() == ')' || after.peek() == ':';
    after.takeWhile(isSeparator);
    if (after.atEnd() ? !marked : isDigit(after.peek())) return false;
    text = after;
    return true;
}

Read<Record> readMoves(Reading& reading, std::string_view moves, const Rules& rules) {
    LineBuilder line(reading, rules);
    Scanner text(moves);
    for (text.takeWhile(isSeparator); !text.atEnd(); text.takeWhile(isSeparator)) {
        if (skipFiller(text) || (isDigit(text.peek()) && skipNumber(text))) continue;
        const std::string_view rest = text.rest();
        const std::string_view letters = text.takeWhile(isLetter);
        const std::string word = lowerCase(letters);
        if (word == "black" || word == "white") continue;
        Read<void> added;
        if (word == "pass" || (word.empty() && rest.starts_with("停一手"))) {
            if (word.empty()) text.take(std::string_view("停一手").size());
            added = line.add(rest, std::nullopt);
        } else if (letters.size() == 1 && isDigit(text.peek())) {
            added = line.addNamed(rest.substr(0, 1 + text.takeWhile(isDigit).size()));
        } else {
            added = reading.fail(Cause::NotAPoint,
                                 Scanner(rest).takeWhile([](char letter) { return !isSeparator(letter); }));
        }
        if (!added) return Failure(added.error());
    }
    if (line.last() == NodeId::Root) return reading.fail(Cause::NotAPoint, trimmed(moves));
    return std::move(line.record());
}

/// "black=h8,i9 white=g7 turn=white"
Read<Record> readPosition(Reading& reading, std::string_view description, const Rules& rules) {
    Board board(rules.size);
    std::string key;
    std::optional<Colour> turn;
    Scanner text(description);
    for (text.takeWhile(isSeparator); !text.atEnd(); text.takeWhile(isSeparator)) {
        const std::string_view word = text.takeWhile([](char letter) { return !isSeparator(letter); });
        const std::string lower = lowerCase(word);
        const bool namesColour = lower == "black" || lower == "white";
        if (text.skip('=')) {
            if (!namesColour && lower != "turn") return reading.fail(Cause::Unexpected, word);
            key = lower;
        } else if (key == "turn" && namesColour && !turn) {
            turn = lower == "black" ? Colour::Black : Colour::White;
        } else if (key.empty() || key == "turn") {
            return reading.fail(Cause::Unexpected, word);
        } else {
            const auto point = reading.point(word, rules.size);
            if (!point) return Failure(point.error());
            if (!board.isEmpty(*point)) return reading.fail(Cause::Occupied, word);
            board.set(*point, key == "black" ? Colour::Black : Colour::White);
        }
    }
    Record record = Record::ofPosition(Position(rules, board, Colour::Black));
    record.tree.editNotes(NodeId::Root).turn = turn;
    return record;
}

/// renjuportal's links give a column and a row from the top as two hexadecimal digits.
Read<Record> readHexMoves(Reading& reading, std::string_view digits, const Rules& rules) {
    LineBuilder line(reading, rules);
    for (Scanner text(digits); !text.atEnd();) {
        const std::string_view pair = text.take(2);
        int value = 0;
        const char* end = std::from_chars(pair.data(), pair.data() + pair.size(), value, 16).ptr;
        if (end != pair.data() + 2) return reading.fail(Cause::NotAPoint, pair);
        const auto added = line.add(pair, rules.size.fromTopLeft(value / 16, value % 16));
        if (!added) return Failure(added.error());
    }
    return std::move(line.record());
}

Read<Record> readGame(Reading& reading, std::string_view text) {
    if (const auto counted = reading.countGame(text); !counted) return Failure(counted.error());
    const auto rules = reading.rules(text, std::nullopt, std::nullopt);
    if (!rules) return Failure(rules.error());
    if (text.starts_with("http")) {
        for (const std::string_view key : {"mvs=", "mv=", "g=gm+", "#/", "#"}) {
            const std::size_t at = text.find(key);
            if (at == std::string_view::npos) continue;
            const std::string_view value = Scanner(text.substr(at + key.size())).takeWhile([](char letter) {
                return !isSeparator(letter);
            });
            return key.starts_with("mv") ? readHexMoves(reading, value, *rules)
                                         : readMoves(reading, value, *rules);
        }
    }
    const std::size_t equals = text.find('=');
    const std::string key = lowerCase(trimmed(text.substr(0, std::min<std::size_t>(equals, 20))));
    const bool isPosition = equals != std::string_view::npos &&
                            (key.ends_with("black") || key.ends_with("white") || key.ends_with("turn"));
    return isPosition ? readPosition(reading, text, *rules) : readMoves(reading, text, *rules);
}

}  // namespace

Read<Records> readMoveList(Reading& reading) {
    Records records;
    for (Scanner text(reading.input()); !text.atEnd();) {
        const std::string_view game =
            trimmed(reading.options().gamePerLine ? text.takeUntil('\n') : text.take(std::string_view::npos));
        if (game.empty()) continue;
        auto record = readGame(reading, game);
        if (!record) return Failure(record.error());
        records.push_back(std::move(*record));
    }
    return records;
}

std::string writePosition(const Position& position) {
    return "black=" + toText(position.board().stonesOf(Colour::Black), ",") +
           " white=" + toText(position.board().stonesOf(Colour::White), ",") +
           " turn=" + std::string(toText(position.turn()));
}

std::string writeMoveList(const Record& record) {
    const std::vector<Action> moves = plainMoves(record, Format::MoveList);
    if (moves.empty()) return writePosition(replay(record, record.tree.mainLine()).position);
    std::string text;
    for (const Action move : moves) {
        text += (text.empty() ? "" : " ") + (move.isPlace() ? toText(move.point()) : "pass");
    }
    return text;
}

}  // namespace gomoku::formats
