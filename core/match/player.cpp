#include "core/match/player.h"

namespace gomoku::match {

LevelPlayer::LevelPlayer(const engine::MoveRequest& request, const engine::Weights& weights)
    : request_(request), engine_(engine::Engine::defaultHashBytes, weights) {}

tl::expected<void, Fault> LevelPlayer::begin(const Rules& rules, const std::stop_token& /*stop*/) {
    if (!engine::canPlay(rules)) return tl::unexpected(Fault{Fault::Kind::Refused, {}});
    return {};
}

tl::expected<Action, Fault> LevelPlayer::act(const Position& position,
                                             const std::vector<Action>& /*history*/,
                                             const std::stop_token& stop) {
    return engine::chooseAction(engine_, position, request_, stop);
}

}  // namespace gomoku::match
