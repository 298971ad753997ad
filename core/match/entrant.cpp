#include "core/match/entrant.h"

namespace gomoku::match {

LevelEntrant::LevelEntrant(const engine::MoveRequest& request, const engine::Weights& weights)
    : request_(request), engine_(engine::Engine::defaultHashBytes, weights) {}

tl::expected<void, Fault> LevelEntrant::begin(const Rules& rules) {
    if (!engine::canPlay(rules)) return tl::unexpected(Fault{Fault::Kind::Refused, {}});
    return {};
}

tl::expected<Action, Fault> LevelEntrant::move(const Position& position,
                                               const std::vector<Action>& /*history*/) {
    const auto point = engine::chooseMove(engine_, position, request_);
    return point ? Action::place(position.turn(), *point) : Action::pass(position.turn());
}

}  // namespace gomoku::match
