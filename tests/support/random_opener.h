#pragma once

#include "core/match/match.h"
#include "tests/support/openings.h"

namespace gomoku::test {

/// Plays as a level does, except that its opening decisions are made by lot.
class RandomOpener final : public match::Player {
public:
    explicit RandomOpener(const engine::MoveRequest& request)
        : level_(request), random_(request.seed) {}

    tl::expected<void, match::Fault> begin(const Rules& rules,
                                           const std::stop_token& stop) override {
        return level_.begin(rules, stop);
    }
    tl::expected<Action, match::Fault> act(const Position& position,
                                           const std::vector<Action>& history,
                                           const std::stop_token& stop) override {
        if (position.opening().isOver()) return level_.act(position, history, stop);
        const std::vector<Action> actions = openingActions(position);
        return actions[random_.next() % actions.size()];
    }

private:
    match::LevelPlayer level_;
    engine::Random random_;
};

template <typename Player>
match::PlayerFactory seeded(const engine::MoveRequest& request) {
    return [request](std::uint64_t seed) {
        engine::MoveRequest own = request;
        own.seed = seed;
        return std::make_unique<Player>(own);
    };
}

/// A level against itself opening by lot.
inline match::Standing playRandomOpener(OpeningRule rule, int games,
                                        const engine::MoveRequest& request) {
    return match::playMatch(
        {.rules = rulesOf(rule),
         .players = {{seeded<match::LevelPlayer>(request), seeded<RandomOpener>(request)}},
         .games = games});
}

}  // namespace gomoku::test
