#include <algorithm>

#include "core/formats/caption.h"
#include "core/formats/readers.h"
#include "core/formats/sgf_syntax.h"

namespace gomoku::formats {
namespace playok {
namespace {

using Kind = Word::Kind;

/// `[Name "`
bool startsWithTag(std::string_view text) {
    Scanner start(text);
    return start.skip('[') && start.takeWhile(isLetter).size() > 1 && start.skip('"');
}

bool isSkippedTurn(const Word& word) {
    return word.kind == Kind::Pass && word.text.starts_with('-');
}

struct Tags {
    GameInfo info;  ///< As if the first seat held Black.
    std::string_view result;
    Size size;
};

MaybeFailure useTag(const ReadContext& context, std::string_view name, std::string_view value,
                    Tags& tags) {
    const std::array<std::pair<std::string_view, std::string*>, 6> fields{{
        {"black", &tags.info.players[Colour::Black]},
        {"white", &tags.info.players[Colour::White]},
        {"event", &tags.info.event},
        {"round", &tags.info.round},
        {"date", &tags.info.date},
        {"site", &tags.info.place},
    }};
    if (value == "?" || value == "-" || value == "*") return {};
    for (const auto& [fieldName, field] : fields) {
        if (equalsInAnyCase(name, fieldName)) *field = sgf::unescaped(context.original(value));
    }
    // Other sites write Pente, Othello and more in the same way.
    if (isAnyOf(name, {"game", "variant"}) && isLetter(Scanner(value).peek()) &&
        !winRuleNamedIn(value)) {
        return context.fail(Cause::OtherGame, value);
    }
    if (equalsInAnyCase(name, "result")) tags.result = value;
    if (!equalsInAnyCase(name, "gametype") || !contains(value, ",")) return {};
    Scanner numbers(value);
    numbers.takeUntil(',');
    const std::string_view side = trimmed(numbers.takeUntil(','));
    const std::optional<Size> size = parseSize(side);
    if (!size) return context.fail(Cause::BadSize, side);
    tags.size = *size;
    return {};
}

ReadResult<Tags> takeTags(const ReadContext& context, Scanner& text) {
    Tags tags;
    for (text.skipSpace(); text.peek() == '['; text.skipSpace()) {
        const std::string_view start = text.rest();
        if (!startsWithTag(start)) return context.fail(Cause::Unexpected, start);
        text.take(1);
        const std::string_view name = trimmed(text.takeUntil('"'));
        const std::string_view rest = text.rest();
        std::size_t end = rest.find_first_of("\"\n");
        while (end != std::string_view::npos && rest[end] == '"' &&
               !Scanner(rest.substr(end + 1)).skip(']')) {
            end = rest.find_first_of("\"\n", end + 1);
        }
        if (end == std::string_view::npos || rest[end] == '\n')
            return context.fail(Cause::Unexpected, start);
        if (auto failure = useTag(context, name, text.take(end), tags)) return *failure;
        text.takeUntil(']');
    }
    return tags;
}

/// What only a look ahead can tell about the first moves.
struct Opening {
    /// Where a seat last chooses its colour, if one does.
    std::optional<std::string_view> lastChoice;
    /// In Renju the fifth move is written as two offers, and then the one that White keeps.
    std::optional<std::array<Point, 2>> offers;

    explicit Opening(std::string_view moves) {
        constexpr std::size_t mostWords = 40;
        std::vector<Point> stones;
        TypedWords words(moves);
        for (std::size_t count = 0; count < mostWords && stones.size() < 7; ++count) {
            const Word word = words.next();
            if (word.kind == Kind::Result) break;
            if (word.kind == Kind::Open) words.takeRemark();
            if (word.kind == Kind::Point) stones.push_back(word.point);
            if (word.kind == Kind::Side && stones.size() <= 5) lastChoice = word.text;
        }
        if (stones.size() == 7 && (stones[6] == stones[4] || stones[6] == stones[5]))
            offers = {stones[4], stones[5]};
    }
};

/// Reads the moves of a PlayOK record. Its words take turns between the two seats, not the colours,
/// and "--" fills the turn of a seat that has nothing to do. Once the opening is over and it is
/// that seat's move, "--" is a pass.
class MoveReader {
public:
    MoveReader(ReadContext& context, const Rules& rules, const Opening& opening)
        : context_(context), line_(context, rules), opening_(opening) {}

    /// Reads up to the result, which it gives.
    ReadResult<Word> read(TypedWords& words) {
        // A word processor makes one long dash of each two.
        const bool hasLongDashes = !contains(words.rest(), "--");
        for (Word word = words.next();; word = words.next()) {
            if (word.kind == Kind::End || word.kind == Kind::Result) return word;
            if (word.kind == Kind::Number) {
                readNumber(word);
                continue;
            }
            if (word.kind == Kind::Open) {
                const std::string_view remark = words.takeRemark();
                warnOfMovesIn(context_, remark);
                line_.addComment(context_.original(trimmed(remark)));
                continue;
            }
            if (word.kind == Kind::Dash && hasLongDashes) word.kind = Kind::Pass;
            // The result that follows says the same.
            if (word.kind == Kind::Resignation && TypedWords(words).next().kind == Kind::Result)
                continue;
            if (auto failure = readTurn(word)) return *failure;
            seat_ = opponent(seat_);
            ++turnsSinceNumber_;
            if (number_ > 0 && turnsSinceNumber_ == 3)
                context_.warn(Warning::Numbering, word.text, std::to_string(number_));
        }
    }

    [[nodiscard]] Record& record() { return line_.record(); }
    [[nodiscard]] Colour firstSeatsColour() const {
        return blackSeat_ == Seat::Second ? Colour::White : Colour::Black;
    }

private:
    void readNumber(const Word& word) {
        const bool fits = word.number == number_ + 1 &&
                          (number_ == 0 ? turnsSinceNumber_ == 0 : turnsSinceNumber_ >= 2);
        if (!fits) context_.warn(Warning::Numbering, word.text);
        number_ = word.number;
        turnsSinceNumber_ = 0;
        seat_ = Seat::First;
    }

    [[nodiscard]] bool isInOpening(const Word& word) const {
        const bool awaitsChoice =
            opening_.lastChoice && word.text.data() <= opening_.lastChoice->data();
        return awaitsChoice || stonesWritten_ < 3 ||
               (opening_.offers && stonesWritten_ >= 5 && stonesWritten_ < 7);
    }

    MaybeFailure readTurn(const Word& word) {
        const bool inOpening = isInOpening(word);
        if (word.kind == Kind::Side && inOpening) {
            blackSeat_ = word.colour == Colour::Black ? seat_ : opponent(seat_);
            return {};
        }
        if (!word.isMove()) return context_.fail(Cause::NotAPoint, word.text);
        if (isSkippedTurn(word) && (inOpening || !isSeatsMove())) {
            if (!inOpening && !mayWait_) context_.warn(Warning::OutOfTurn, word.text);
            mayWait_ = inOpening;
            return {};
        }
        // Where no seat has said which colour it takes, the first move after the opening shows it.
        if (!inOpening && !blackSeat_)
            blackSeat_ = line_.turn() == Colour::Black ? seat_ : opponent(seat_);
        if (!inOpening && !isSeatsMove()) context_.warn(Warning::OutOfTurn, word.text);
        mayWait_ = inOpening;
        if (word.kind == Kind::Pass) return line_.add(word.text, std::nullopt);
        ++stonesWritten_;
        const bool isOffer = opening_.offers && (stonesWritten_ == 5 || stonesWritten_ == 6);
        if (!isOffer) return line_.add(word.text, word.point);
        return keepOffer(word);
    }

    [[nodiscard]] bool isSeatsMove() const {
        const Seat black = blackSeat_.value_or(Seat::First);
        return (seat_ == black) == (line_.turn() == Colour::Black);
    }

    MaybeFailure keepOffer(const Word& word) {
        const Size size = record().rules.size;
        if (!size.contains(word.point)) return context_.fail(Cause::OffBoard, word.text);
        std::vector<ForeignProperty>& kept = record().tree.editNotes(NodeId::Root).foreign;
        if (kept.empty()) kept.push_back({std::string(sgf::fifthMovesProperty), {}});
        kept.back().values.push_back(toSgfText(word.point, size));
        return {};
    }

    ReadContext& context_;
    LineBuilder line_;
    const Opening& opening_;
    Seat seat_ = Seat::First;
    std::optional<Seat> blackSeat_;
    int stonesWritten_ = 0;
    int number_ = 0;
    int turnsSinceNumber_ = 0;
    bool mayWait_ = true;  ///< One "--" may come between the opening and the play.
};

/// The tags and the result name seats, and a swap may have changed their colours.
GameInfo infoByColour(GameInfo info, Colour firstSeatsColour) {
    if (firstSeatsColour == Colour::Black) return info;
    std::swap(info.players[Colour::Black], info.players[Colour::White]);
    if (info.result && info.result->winner) info.result->winner = opponent(*info.result->winner);
    return info;
}

ReadResult<Record> readGame(ReadContext& context, std::string_view source) {
    Scanner text(source);
    ReadResult<Tags> tags = takeTags(context, text);
    if (!tags) return Failure(tags.error());
    const Opening opening(text.rest());
    const auto rules =
        context.rules(source, tags->size, opening.offers ? WinRule::Renju : WinRule::Standard, 5);
    if (!rules) return Failure(rules.error());

    MoveReader moves(context, *rules, opening);
    TypedWords words(text.rest());
    const ReadResult<Word> end = moves.read(words);
    if (!end) return Failure(end.error());
    const std::optional<StatedResult> tagged = resultNamedBy(tags->result);
    const std::optional<StatedResult> written = resultNamedBy(end->text);
    if (!tagged && !tags->result.empty()) context.warn(Warning::Unread, tags->result);
    if (tagged && written && tagged->winner != written->winner)
        context.warn(Warning::Contradiction, end->text);
    const bool hasTags = trimmed(source).starts_with('[');
    if (hasTags && !written && !trimmed(source).ends_with('*'))
        context.warn(Warning::MayBeCutShort, end->text);
    warnOfUnread(context, words.rest());

    if (opening.offers)
        addOpeningRemarks(moves.record(), {}, {opening.offers->begin(), opening.offers->end()});
    tags->info.result = tagged ? tagged : written;
    moves.record().info = infoByColour(std::move(tags->info), moves.firstSeatsColour());
    return std::move(moves.record());
}

/// A game runs to the next tag that comes after its moves, or that it has had already.
std::string_view takeGame(Scanner& text) {
    const std::string_view start = text.rest();
    const std::string_view firstTag = start.substr(0, start.substr(0, 20).find('"'));
    bool hasMoves = !text.takeLine().starts_with('[');
    for (text.skipSpace(); !text.atEnd(); text.skipSpace()) {
        if (startsWithTag(text.rest()) && (hasMoves || text.rest().starts_with(firstTag))) break;
        const std::string_view line = text.takeLine();
        hasMoves = hasMoves || isDigit(line.front()) || line == "*";
    }
    return upTo(start, text.rest());
}

/// The points after the tags.
std::size_t countMoves(std::string_view game) {
    return countPointNames(game.substr(std::min(game.rfind('"') + 1, game.size())));
}

}  // namespace
}  // namespace playok

bool looksLikePlayOk(std::string_view text) {
    using Kind = Word::Kind;
    if (playok::startsWithTag(text)) return true;
    // Without its tags, it shows by the turns that the opening skips, or by a colour in the place
    // of a move.
    if (!text.starts_with("1.")) return false;
    TypedWords words(text.substr(2, 80));
    int stones = 0;
    for (Word word = words.next(); word.kind != Kind::End && stones <= 5; word = words.next()) {
        if (playok::isSkippedTurn(word) && stones == 1) return true;
        if (word.kind == Kind::Side) {
            const Word next = words.next();
            return stones >= 3 && word.text.size() == 5 &&
                   (next.kind == Kind::Number || playok::isSkippedTurn(next));
        }
        if (word.kind == Kind::Open) words.takeRemark();
        if (word.kind == Kind::Point) ++stones;
    }
    return false;
}

MaybeFailure readPlayOk(ReadContext& context) {
    return context.readSequence(afterPreamble(context, looksLikePlayOk),
                                {playok::takeGame, playok::countMoves, playok::readGame});
}

}  // namespace gomoku::formats
