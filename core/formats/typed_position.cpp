#include "core/formats/typed_game.h"
#include "core/formats/typed_words.h"
#include "core/formats/write.h"

namespace gomoku::formats {

bool isTypedPosition(std::string_view text) {
    TypedWords words(text);
    Word first = words.next();
    while (first.kind == Word::Kind::Open || first.kind == Word::Kind::Dash) first = words.next();
    if (first.kind != Word::Kind::Side) return first.kind == Word::Kind::Key;

    // Each colour is named once, and has more stones than moves in turn would give it.
    std::array<int, 2> counts{};
    std::size_t list = 0;
    for (Word word = words.next(); word.kind != Word::Kind::End; word = words.next()) {
        if (word.kind == Word::Kind::Point) ++counts[list];
        if (word.kind != Word::Kind::Side) continue;
        if (list == 1 || word.colour == first.colour) return false;
        list = 1;
    }
    return list == 1 && (counts[0] > 1 || (first.isMarked && counts[1] > 1));
}

Read<Record> readTypedPosition(Reading& reading, std::string_view text, const Rules& rules) {
    using Cause = ReadError::Cause;
    using Kind = Word::Kind;
    Board board(rules.size);
    std::optional<Colour> list;
    std::optional<Colour> turn;
    std::optional<StatedResult> result;
    bool hasKeys = false;
    TypedWords words(text);
    for (Word word = words.next(); word.kind != Kind::End; word = words.next()) {
        if (word.kind == Kind::Key && !word.colour) {
            const Word side = words.next();
            if (side.kind != Kind::Side || turn)
                return reading.fail(Cause::Unexpected, through(word.text, side.text));
            turn = side.colour;
            list.reset();
        } else if (word.kind == Kind::Key || (word.kind == Kind::Side && !hasKeys)) {
            hasKeys = word.kind == Kind::Key;
            list = word.colour;
        } else if (word.kind == Kind::Point && list) {
            if (!rules.size.contains(word.point)) return reading.fail(Cause::OffBoard, word.text);
            if (!board.isEmpty(word.point)) return reading.fail(Cause::Occupied, word.text);
            board.set(word.point, list);
        } else if (word.kind == Kind::Result && !result) {
            result = resultNamedBy(word.text);
        } else if (word.kind != Kind::Open && word.kind != Kind::Close && word.kind != Kind::Dash) {
            return reading.fail(list ? Cause::NotAPoint : Cause::Unexpected, word.text);
        }
    }
    Record record{.rules = rules, .info = {.result = result}};
    Notes& notes = record.tree.editNotes(NodeId::Root);
    notes = setUpOf(board, turn);
    notes.turn = turn;  // A caption may yet state it.
    return record;
}

std::string writePosition(const Position& position) {
    return "black=" + toText(position.board().stonesOf(Colour::Black), ",") +
           " white=" + toText(position.board().stonesOf(Colour::White), ",") +
           " turn=" + std::string(toText(position.turn()));
}

}  // namespace gomoku::formats
