#include "core/game/game_tree.h"

#include <algorithm>

namespace gomoku {

GameTree::GameTree() {
    nodes_.append({});
}

std::vector<NodeId> GameTree::children(NodeId id) const {
    std::vector<NodeId> all;
    for (auto child = firstChild(id); child; child = nextSibling(*child)) all.push_back(*child);
    return all;
}

std::optional<NodeId> GameTree::childWith(NodeId parent, Action action) const {
    auto child = firstChild(parent);
    while (child && (node(*child).action != action || notes(*child).changesPosition()))
        child = nextSibling(*child);
    return child;
}

std::vector<NodeId> GameTree::pathTo(NodeId id) const {
    std::vector<NodeId> path;
    for (std::optional step = id; step; step = parent(*step)) path.push_back(*step);
    std::ranges::reverse(path);
    return path;
}

std::vector<NodeId> GameTree::lineThrough(NodeId id) const {
    std::vector<NodeId> line = pathTo(id);
    while (const auto child = firstChild(line.back())) line.push_back(*child);
    return line;
}

std::optional<NodeId> GameTree::nextInWalk(NodeId id) const {
    if (const auto child = firstChild(id)) return child;
    while (id != NodeId::Root && !nextSibling(id)) id = node(id).parent;
    return nextSibling(id);
}

std::size_t GameTree::moveCount() const {
    std::size_t count = 0;
    for (std::optional id = NodeId::Root; id; id = nextInWalk(*id))
        count += action(*id).isMove() ? 1 : 0;
    return count;
}

bool GameTree::contains(NodeId id) const {
    if (static_cast<std::size_t>(id) >= size()) return false;
    for (; id != NodeId::Root; id = node(id).parent) {
        auto sibling = firstChild(node(id).parent);
        while (sibling && sibling != id) sibling = nextSibling(*sibling);
        if (!sibling) return false;
    }
    return true;
}

void GameTree::reserveIds(std::size_t size) {
    while (nodes_.size() < size) nodes_.append({});
}

std::vector<NodeId> GameTree::touchedSince(const GameTree& earlier) const {
    std::vector<NodeId> touched;
    for (const std::size_t index : nodes_.differencesFrom(earlier.nodes_)) {
        // A node holds a link in its parent's list of children, too.
        touched.push_back(static_cast<NodeId>(index));
        touched.push_back(nodes_[index].parent);
    }
    for (const std::size_t index : notes_.differencesFrom(earlier.notes_)) {
        touched.push_back(notes_[index].node);
    }
    return touched;
}

const Notes& GameTree::notes(NodeId id) const {
    static const Notes none;
    return node(id).notes == 0 ? none : notes_[node(id).notes - 1].notes;
}

Notes& GameTree::editNotes(NodeId id) {
    if (node(id).notes == 0) {
        notes_.append({.node = id});
        editNode(id).notes = static_cast<std::uint32_t>(notes_.size());
    }
    return notes_.edit(node(id).notes - 1).notes;
}

NodeId GameTree::addChild(NodeId parent, Action action, std::optional<NodeId> lastChild) {
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.append({.action = action, .parent = parent});
    auto last = lastChild ? lastChild : firstChild(parent);
    while (last && nextSibling(*last)) last = nextSibling(*last);
    (last ? editNode(*last).nextSibling : editNode(parent).firstChild) = id;
    return id;
}

void GameTree::setChildren(NodeId parent, const std::vector<NodeId>& children) {
    editNode(parent).firstChild = children.empty() ? NodeId::Root : children.front();
    for (std::size_t index = 0; index < children.size(); ++index) {
        editNode(children[index]).nextSibling =
            index + 1 < children.size() ? children[index + 1] : NodeId::Root;
    }
}

}  // namespace gomoku
