#include "core/training/shard.h"

#include <sstream>

#include "core/engine/search_board.h"
#include "core/rules/parse_number.h"

namespace gomoku::training {

std::string toLine(const TrainingGame& game) {
    std::ostringstream line;
    line << toText(game.rules.winRule) << ' ' << toText(game.rules.size) << ' '
         << (game.winner ? toText(*game.winner) : "draw");
    for (const TrainingGame::Move& move : game.moves) {
        line << ' ' << toText(move.point);
        if (move.score) line << ':' << *move.score;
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
    TrainingGame game{.rules = {.size = *size, .winRule = *rule}};
    for (const Colour colour : colours) {
        if (result == toText(colour)) game.winner = colour;
    }
    if (game.rules.error() || !engine::canPlay(game.rules) || (!game.winner && result != "draw")) {
        return std::nullopt;
    }

    Position position(game.rules);
    for (std::string word; words >> word;) {
        const std::size_t colon = word.find(':');
        const auto point = parsePoint(word.substr(0, colon));
        const auto score = colon == std::string::npos ? std::nullopt : parseNumber(word.substr(colon + 1));
        if (!point || (colon != std::string::npos && !score)) return std::nullopt;
        if (!position.play(Action::place(position.turn(), *point))) return std::nullopt;
        game.moves.push_back({*point, score});
    }
    return game;
}

}  // namespace gomoku::training
