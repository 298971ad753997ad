#include "core/training/self_play.h"

#include "core/engine/casual_player.h"
#include "core/engine/network/evaluator.h"
#include "core/match/openings.h"

namespace gomoku::training {
namespace {

/// A game this long is stopped as a draw once the network expects one.
constexpr int longGame = 80;
constexpr double expectedDraw = 0.9;

/// The last few moves of a proved win teach nothing that the search does not know.
constexpr int pliesLeftAtResignation = 7;

bool isDead(const Position& position, engine::Score score, const engine::Weights& weights) {
    if (position.moveCount() < longGame || engine::isDecisive(score)) return false;
    const engine::SearchBoard board(position);
    return engine::Evaluator(board, weights).drawChance() > expectedDraw;
}

TrainingGame::Move searchedMove(const engine::SearchResult& result) {
    TrainingGame::Move move{*result.bestMove(), result.lines.front().score};
    for (const engine::ScoredLine& line : std::span(result.lines).subspan(1)) {
        move.runnersUp.push_back({line.moves.front(), line.score});
    }
    return move;
}

}  // namespace

Rules mixedRules(std::uint64_t index) {
    constexpr std::array<Rules, 10> mix{{
        {},
        {.winRule = WinRule::Renju},
        {.size = {20, 20}},
        {.winRule = WinRule::Renju},
        {.winRule = WinRule::Standard},
        {.winRule = WinRule::Renju},
        {.size = {20, 20}},
        {.winRule = WinRule::Standard},
        {},
        {.winRule = WinRule::Caro},
    }};
    return mix[index % mix.size()];
}

TrainingGame playSelf(const Rules& rules, const engine::Weights& weights,
                      std::uint64_t nodesPerMove, std::uint64_t seed, double exploringShare,
                      int lines) {
    engine::Random random(seed);
    TrainingGame game{.rules = rules};
    const match::Opening opening =
        match::balancedOpening(rules, random.next(), weights, nodesPerMove);
    for (const Point point : opening) game.moves.push_back({point, std::nullopt});
    Position position = match::positionAfter(rules, opening);

    engine::Engine engine(std::size_t{1} << 20U, weights);
    while (!position.isOver()) {
        const engine::SearchResult result =
            engine.search(position, {.nodes = nodesPerMove, .lines = lines});
        if (result.lines.empty()) break;
        const engine::Score score = result.lines.front().score;
        if (isDead(position, score, weights)) break;
        TrainingGame::Move move = searchedMove(result);
        if (!engine::isDecisive(score) && random.fraction() < exploringShare) {
            move = {*engine::casualMove(position, {.whim = 1.0}, random), std::nullopt};
        }
        game.moves.push_back(move);
        if (engine::isWin(score) && engine::pliesToEnd(score) <= pliesLeftAtResignation) {
            game.winner = position.turn();
            return game;
        }
        position.force(Action::place(position.turn(), move.point));
    }
    if (position.isOver()) game.winner = position.outcome()->winner;
    return game;
}

}  // namespace gomoku::training
