#pragma once

#include "core/match/entrant.h"

namespace gomoku::match {

/// The search alone, for a fixed number of nodes a move, so that the machine's load cannot change a
/// game.
class NodeEntrant final : public Entrant {
public:
    /// `weights` must outlive the entrant.
    explicit NodeEntrant(std::uint64_t nodes,
                         std::size_t hashBytes = engine::Engine::defaultHashBytes,
                         const engine::Weights& weights = engine::Weights::builtIn())
        : engine_(hashBytes, weights), nodes_(nodes) {}

    void setMargins(const engine::Margins& margins) { engine_.setMargins(margins); }

    tl::expected<void, Fault> begin(const Rules& /*rules*/,
                                    const std::stop_token& /*stop*/) override {
        return {};
    }
    tl::expected<Action, Fault> act(const Position& position,
                                    const std::vector<Action>& /*history*/,
                                    const std::stop_token& stop) override {
        const auto point = engine_.search(position, {.nodes = nodes_}, stop).bestMove();
        return point ? Action::place(position.turn(), *point) : Action::pass(position.turn());
    }

private:
    engine::Engine engine_;
    std::uint64_t nodes_;
};

}  // namespace gomoku::match
