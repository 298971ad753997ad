#pragma once

#include "core/coach/review.h"
#include "core/match/match.h"
#include "tests/support/positions.h"

namespace gomoku::test {

/// A level game by the engine, then a natural-looking move that loses by force, then the win played
/// out. The number is that of the losing move.
inline std::optional<std::pair<Record, int>> thrownGame(std::uint64_t seed) {
    const Rules rules{.winRule = winRules.at(seed % winRules.size())};
    engine::Random random(seed);
    engine::Engine engine(1U << 22U);
    std::vector<Action> moves;
    Position position(rules);
    const auto play = [&](Point point) {
        require(position.play(moves.emplace_back(position.actionAt(point))));
    };
    for (const Point point : match::balancedOpening(rules, seed)) play(point);
    std::optional<int> thrown;
    for (const int first = random.between(10, 30); !position.isOver();) {
        const engine::SearchResult result = engine.search(position, {.nodes = 60'000});
        if (!thrown && std::abs(engine::winChance(result.lines.front().score) - 0.5) > 0.25)
            return std::nullopt;
        Point move = *result.bestMove();
        if (!thrown && position.moveCount() >= first) {
            for (const engine::ScoredLine& line :
                 engine.search(position, {.nodes = 100'000, .lines = 12}).lines) {
                if (thrown || !engine::isLoss(line.score)) continue;
                move = line.moves.front();
                thrown = position.moveCount() + 1;
            }
        }
        play(move);
    }
    return thrown ? std::optional(std::pair(Record::ofMoves(rules, moves), *thrown)) : std::nullopt;
}

/// Of so many such games, those whose review blames the right move.
inline int turningPointsFound(int games) {
    int found = 0;
    for (std::uint64_t seed = 0; games > 0; ++seed) {
        const auto game = thrownGame(seed);
        if (!game) continue;
        --games;
        const coach::Review moves =
            coach::review(coach::PlayedLine::of(game->first, game->first.tree.mainLine())).value();
        const coach::ReviewedMove* turning = turningPoint(moves);
        found += turning != nullptr && turning->number == game->second ? 1 : 0;
    }
    return found;
}

}  // namespace gomoku::test
