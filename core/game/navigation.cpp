#include "core/game/navigation.h"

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

bool isFork(const GameTree& tree, NodeId id) {
    const std::optional<NodeId> child = tree.firstChild(id);
    return child && tree.nextSibling(*child);
}

bool isMarked(const GameTree& tree, NodeId id) {
    return !tree.notes(id).marks.empty();
}

std::optional<NodeId> findAfter(const GameTree& tree, NodeId start, const NodeTest& test,
                                const std::stop_token& stop) {
    for (auto id = tree.nextInWalk(start); id && !stop.stop_requested();
         id = tree.nextInWalk(*id)) {
        if (test(tree, *id)) return id;
    }
    return std::nullopt;
}

std::optional<NodeId> findBefore(const GameTree& tree, NodeId start, const NodeTest& test,
                                 const std::stop_token& stop) {
    std::optional<NodeId> found;
    for (std::optional id = NodeId::Root; id && id != start; id = tree.nextInWalk(*id)) {
        if (stop.stop_requested()) break;
        if (test(tree, *id)) found = id;
    }
    return found;
}

std::vector<NodeId> findAll(const GameTree& tree, const NodeTest& test,
                            const std::stop_token& stop) {
    std::vector<NodeId> found;
    for (std::optional id = NodeId::Root; id && !stop.stop_requested(); id = tree.nextInWalk(*id)) {
        if (test(tree, *id)) found.push_back(*id);
    }
    return found;
}

std::optional<NodeId> nextFork(const Game& game, const std::stop_token& stop) {
    for (const NodeId id : std::span(game.line()).subspan(game.depth() + 1)) {
        if (isFork(game.tree(), id)) return id;
    }
    return findAfter(game.tree(), game.line().back(), isFork, stop);
}

std::optional<NodeId> previousFork(const Game& game) {
    std::optional<NodeId> id = game.tree().parent(game.cursor());
    while (id && !isFork(game.tree(), *id)) id = game.tree().parent(*id);
    return id;
}

}  // namespace gomoku
