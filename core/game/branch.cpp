#include "core/game/branch.h"

#include <algorithm>

namespace gomoku {

namespace {

/// The first move of the variation that the cursor is in, and those that could be played instead.
struct VariationFork {
    NodeId parent = NodeId::Root;
    std::vector<NodeId> children;
    std::ptrdiff_t index = 0;
};

std::optional<VariationFork> forkBeforeCursor(const Game& game) {
    for (std::size_t depth = game.depth(); depth > 0; --depth) {
        const NodeId parent = game.line()[depth - 1];
        const std::vector<NodeId> children = game.tree().children(parent);
        if (children.size() == 1) continue;
        const std::ptrdiff_t index =
            std::ranges::find(children, game.line()[depth]) - children.begin();
        return VariationFork{parent, children, index};
    }
    return std::nullopt;
}

}  // namespace

void copyBranch(const GameTree& from, NodeId source, GameTree& to, NodeId target,
                const Transform& transform, const std::stop_token& stop) {
    std::vector<std::pair<NodeId, NodeId>> waiting{{source, target}};
    while (!waiting.empty() && !stop.stop_requested()) {
        const auto [original, copy] = waiting.back();
        waiting.pop_back();
        if (from.hasNotes(original)) to.editNotes(copy) = transform.apply(from.notes(original));
        std::optional<NodeId> last;
        for (auto child = from.firstChild(original); child; child = from.nextSibling(*child)) {
            last = to.addChild(copy, transform.apply(from.action(*child)), last);
            waiting.emplace_back(*child, *last);
        }
    }
}

Record branchAtCursor(const Game& game) {
    const GameTree& tree = game.tree();
    Record branch{
        .rules = game.rules(), .info = game.info(), .isRuleAssumed = game.record().isRuleAssumed};
    NodeId copy = NodeId::Root;
    for (std::size_t depth = 0; depth < game.depth(); ++depth) {
        const NodeId original = game.line()[depth];
        if (tree.hasNotes(original)) branch.tree.editNotes(copy) = tree.notes(original);
        copy = branch.tree.addChild(copy, tree.action(game.line()[depth + 1]));
    }
    copyBranch(tree, game.cursor(), branch.tree, copy, {.size = game.rules().size});
    if (game.isOnMainLine()) return branch;

    branch.info.result.reset();
    // The players are named by the colours that they end with, and this line may swap where the
    // other did not.
    const Game alone(branch);
    for (const Seat seat : seats)
        branch.info.players[alone.finalColourOf(seat)] = game.nameOf(seat);
    return branch;
}

bool canMoveVariation(const Game& game, int offset) {
    const std::optional<VariationFork> fork = forkBeforeCursor(game);
    return fork && fork->index + offset >= 0 && fork->index + offset < std::ssize(fork->children);
}

void moveVariation(Game& game, int offset) {
    VariationFork fork = forkBeforeCursor(game).value();
    std::swap(fork.children[fork.index], fork.children[fork.index + offset]);

    const NodeId cursor = game.cursor();
    const NodeId end = game.line().back();
    game.goTo(fork.parent);
    if (game.isOnMainLine() && game.tree().firstChild(fork.parent) != fork.children.front()) {
        // The result and the players' colours follow the main line.
        game.goTo(fork.children.front());
        game.makeMainLine();
    } else {
        GameTree tree = game.tree();
        tree.setChildren(fork.parent, fork.children);
        replaceTree(game, std::move(tree));
    }
    game.goTo(end);
    game.goTo(cursor);
}

void replaceTree(Game& game, GameTree tree) {
    Game changed(Record{game.rules(), game.info(), std::move(tree)});
    changed.goTo(game.line().back());
    changed.goTo(game.cursor());
    game = std::move(changed);
}

}  // namespace gomoku
