#include "core/game/take_back.h"

#include <vector>

namespace gomoku {
namespace {

/// For each node of the line, whether a step may end just before it.
std::vector<bool> stopsAlongLine(const Game& game, std::optional<Seat> person) {
    std::vector<bool> stops(game.line().size(), true);
    if (!person) return stops;
    const std::vector<Seat> acting = game.seatsAlongLine();
    for (std::size_t depth = 0; depth < stops.size(); ++depth) {
        const Action action = game.tree().action(game.line()[depth]);
        stops[depth] =
            action.isEnding() || (action.kind() != Action::Kind::None && acting[depth] == person);
    }
    return stops;
}

}  // namespace

std::optional<NodeId> takeBackTarget(const Game& game, std::optional<Seat> person) {
    const std::vector<bool> stops = stopsAlongLine(game, person);
    for (std::size_t depth = game.depth(); depth > 0; --depth) {
        if (stops[depth]) return game.line()[depth - 1];
    }
    return std::nullopt;
}

NodeId replayTarget(const Game& game, std::optional<Seat> person) {
    const std::vector<bool> stops = stopsAlongLine(game, person);
    std::size_t depth = game.depth() + 1;
    while (depth + 1 < stops.size() && !stops[depth + 1]) ++depth;
    return game.line()[depth];
}

}  // namespace gomoku
