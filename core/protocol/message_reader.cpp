#include "core/protocol/message_reader.h"

#include <algorithm>

#include "core/protocol/search_message.h"
#include "core/protocol/search_report.h"

namespace gomoku::protocol {

void MessageReader::beginSearch(const Board& board) {
    board_ = board;
    written_ = {};
    summaryScore_.reset();
}

bool MessageReader::read(std::string_view line) {
    const std::optional<SearchMessage> message = parseSearchMessage(line);
    if (!message) return false;
    written_.depth = message->depth.value_or(written_.depth);
    written_.nodes = message->nodes.value_or(written_.nodes);
    if (message->moves.empty()) {
        // A summary, which a line without a score may follow.
        summaryScore_ = message->score;
        if (written_.lines.empty()) return false;
        written_.lines.front().score = *summaryScore_;
        return true;
    }
    hasLetters_ = message->hasLetters;
    if (hasLetters_) {
        keepNotations([&](Notation notation) {
            return playableStart(message->moves, notation).size() == message->moves.size();
        });
    }
    const engine::Score score = message->score.value_or(summaryScore_.value_or(0));
    return putLine(written_.lines, message->rank, {score, message->moves});
}

void MessageReader::learnFrom(Point played) {
    if (written_.lines.empty() && summaryScore_) {
        const Point written{played.column, board_.size().rowFromTop(played)};
        written_.lines.push_back({*summaryScore_, {written}});
        hasLetters_ = false;
    }
    if (!hasLetters_ || written_.lines.empty()) return;
    const Point best = written_.lines.front().moves.front();
    keepNotations([&](Notation notation) { return pointOf(best, notation) == played; });
}

/// What no notation explains proves nothing. What only a discarded one explains brings that one
/// back.
void MessageReader::keepNotations(const std::function<bool(Notation)>& fits) {
    if (std::ranges::none_of(notations, fits)) return;
    if (std::ranges::none_of(possible_, fits)) possible_.assign(notations.begin(), notations.end());
    std::erase_if(possible_, std::not_fn(fits));
}

bool MessageReader::isUnsure() const {
    if (written_.lines.empty()) return false;
    const Point best = written_.lines.front().moves.front();
    return std::ranges::any_of(possible_, [&](Notation notation) {
        return pointOf(best, notation) != pointOf(best, possible_.front());
    });
}

Point MessageReader::pointOf(Point written, Notation notation) const {
    const Size size = board_.size();
    const auto [letter, number] = written;
    switch (hasLetters_ ? notation : Notation::XAndY) {
    case Notation::XAndY: break;
    case Notation::XAndFlippedY: return size.fromTopLeft(letter, size.rows - 1 - number);
    case Notation::YAndFlippedX: return size.fromTopLeft(size.columns - 1 - number, letter);
    case Notation::YAndX: return size.fromTopLeft(number, letter);
    }
    return size.fromTopLeft(letter, number);
}

std::vector<Point> MessageReader::playableStart(const std::vector<Point>& written,
                                                Notation notation) const {
    std::vector<Point> moves;
    for (const Point each : written) {
        const Point move = pointOf(each, notation);
        if (!board_.size().contains(move) || !board_.isEmpty(move)) break;
        moves.push_back(move);
    }
    return moves;
}

engine::SearchResult MessageReader::result() const {
    engine::SearchResult result = written_;
    for (engine::ScoredLine& line : result.lines)
        line.moves = playableStart(line.moves, possible_.front());
    std::erase_if(result.lines, [](const engine::ScoredLine& line) { return line.moves.empty(); });
    return result;
}

}  // namespace gomoku::protocol
