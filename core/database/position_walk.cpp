#include "core/database/position_walk.h"

namespace gomoku {

PositionWalk::PositionWalk(const Record& record)
    : record_(record), board_(record.rules.size), key_(record.rules.size) {
    enter(NodeId::Root);
}

bool PositionWalk::isNewPosition() const {
    const GameTree& tree = record_.tree;
    return node_ == NodeId::Root || tree.action(node_).isMove() ||
           tree.notes(node_).changesPosition();
}

bool PositionWalk::next() {
    if (const auto child = record_.tree.firstChild(node_)) {
        enter(*child);
        return true;
    }
    if (forks_.empty()) return false;

    const Fork fork = forks_.back();
    forks_.pop_back();
    while (replaced_.size() > fork.changes) {
        put(replaced_.back().point, replaced_.back().stone);
        replaced_.pop_back();
    }
    key_.setTurn(fork.turn);
    enter(fork.sibling);
    return true;
}

void PositionWalk::enter(NodeId id) {
    const GameTree& tree = record_.tree;
    node_ = id;
    if (const auto sibling = tree.nextSibling(id))
        forks_.push_back({*sibling, replaced_.size(), key_.turn()});
    if (tree.notes(id).changesPosition()) setUp(id);

    const Action action = tree.action(id);
    if (action.isPlace()) change(action.point(), action.colour());
    if (action.isMove()) key_.setTurn(opponent(action.colour()));
}

void PositionWalk::setUp(NodeId id) {
    // Only the turn is taken from it, so the cheapest rules to judge will do.
    Position position({.size = board_.size()}, board_, key_.turn());
    applySetUp(record_.tree, id, position);
    key_.setTurn(position.turn());
    for (const SetUpStone& stone : record_.tree.notes(id).setUp) change(stone.point, stone.stone);
}

void PositionWalk::change(Point point, std::optional<Colour> stone) {
    replaced_.push_back({point, board_.at(point)});
    put(point, stone);
}

void PositionWalk::put(Point point, std::optional<Colour> stone) {
    if (const auto old = board_.at(point)) key_.toggle(point, *old);
    if (stone) key_.toggle(point, *stone);
    board_.set(point, stone);
}

std::vector<NodeId> movesAfter(const GameTree& tree, NodeId id) {
    std::vector<NodeId> moves;
    std::vector<NodeId> waiting;
    if (const auto child = tree.firstChild(id)) waiting.push_back(*child);
    while (!waiting.empty()) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        if (const auto sibling = tree.nextSibling(node)) waiting.push_back(*sibling);
        if (tree.notes(node).changesPosition()) continue;
        if (tree.action(node).isMove()) {
            moves.push_back(node);
        } else if (const auto child = tree.firstChild(node)) {
            waiting.push_back(*child);
        }
    }
    return moves;
}

}  // namespace gomoku
