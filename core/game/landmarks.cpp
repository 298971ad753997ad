#include "core/game/landmarks.h"

namespace gomoku {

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
