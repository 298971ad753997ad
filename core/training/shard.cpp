#include "core/training/shard.h"

#include <sstream>

#include "core/engine/search_board.h"
#include "core/rules/text.h"

namespace gomoku::training {
namespace {

/// "j8" or "j8:35".
std::optional<TrainingGame::Move> parseScoredPoint(const std::string& text) {
    const std::size_t colon = text.find(':');
    const auto point = parsePoint(text.substr(0, colon));
    if (!point) return std::nullopt;
    if (colon == std::string::npos) return TrainingGame::Move{*point};
    const auto score = parseNumber(text.substr(colon + 1));
    if (!score) return std::nullopt;
    return TrainingGame::Move{*point, score};
}

/// A move and its runners-up, which must be on empty points of `board`.
std::optional<TrainingGame::Move> parseMove(const std::string& word, const Board& board) {
    std::istringstream parts(word);
    std::string part;
    std::getline(parts, part, '/');
    auto move = parseScoredPoint(part);
    if (!move) return std::nullopt;
    while (std::getline(parts, part, '/')) {
        const auto other = parseScoredPoint(part);
        if (!move->score || !other || !other->score) return std::nullopt;
        if (!board.size().contains(other->point) || board.at(other->point)) return std::nullopt;
        move->runnersUp.push_back({other->point, *other->score});
    }
    return move;
}

}  // namespace

std::string toLine(const TrainingGame& game) {
    std::ostringstream line;
    line << toText(game.rules.winRule) << ' ' << toText(game.rules.size) << ' ';
    if (game.isSideLine) {
        line << "unfinished";
    } else {
        line << (game.winner ? toText(*game.winner) : "draw");
    }
    for (const TrainingGame::Move& move : game.moves) {
        line << ' ' << toText(move.point);
        if (move.score) line << ':' << *move.score;
        for (const auto& other : move.runnersUp)
            line << '/' << toText(other.point) << ':' << other.score;
    }
    return line.str();
}

std::optional<TrainingGame> parseTrainingGame(const std::string& line) {
    std::istringstream words(line);
    std::string ruleName;
    std::string sizeName;
    std::string result;
    words >> ruleName >> sizeName >> result;
    const auto rule = parseWinRule(ruleName);
    const auto size = parseSize(sizeName);
    if (!rule || !size) return std::nullopt;
    TrainingGame game{.rules = {.size = *size, .winRule = *rule},
                      .isSideLine = result == "unfinished"};
    for (const Colour colour : colours) {
        if (result == toText(colour)) game.winner = colour;
    }
    if (game.rules.error() || !engine::canPlay(game.rules)) return std::nullopt;
    if (!game.winner && !game.isSideLine && result != "draw") return std::nullopt;

    Position position(game.rules);
    for (std::string word; words >> word;) {
        const auto move = parseMove(word, position.board());
        if (!move) return std::nullopt;
        if (!position.play(Action::place(position.turn(), move->point))) return std::nullopt;
        game.moves.push_back(*move);
    }
    return game;
}

}  // namespace gomoku::training
