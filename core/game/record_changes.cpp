#include "core/game/record_changes.h"

#include <algorithm>
#include <set>

namespace gomoku {
namespace {

/// A node of the changed lines, and the same node in the whole record.
struct Twins {
    NodeId inLines = NodeId::Root;
    NodeId inRecord = NodeId::Root;
    bool isNew = false;
};

std::set<NodeId> onPathsToTouchedNodes(const GameTree& earlier, const GameTree& later) {
    std::set<NodeId> nodes;
    for (const NodeId touched : later.touchedSince(earlier)) {
        std::optional id = touched;
        while (id && !nodes.contains(*id)) {
            nodes.insert(*id);
            id = later.parent(*id);
        }
    }
    return nodes;
}

void copyNotes(const GameTree& from, NodeId source, GameTree& to, NodeId target) {
    if (to.notes(target) != from.notes(source)) to.editNotes(target) = from.notes(source);
}

/// So that the first child is the next to be taken, as in a walk.
void pushLastFirst(const std::vector<Twins>& children, std::vector<Twins>& waiting) {
    waiting.insert(waiting.end(), children.rbegin(), children.rend());
}

}  // namespace

RecordChanges RecordChanges::between(const Record& earlier, const Record& later) {
    const std::set<NodeId> touched = onPathsToTouchedNodes(earlier.tree, later.tree);

    RecordChanges changes{.lines = {.rules = later.rules, .info = later.info}};
    GameTree& lines = changes.lines.tree;
    std::vector<Twins> waiting(1);
    while (!waiting.empty()) {
        const Twins node = waiting.back();
        waiting.pop_back();
        copyNotes(later.tree, node.inRecord, lines, node.inLines);

        std::vector<NodeId> before;
        if (!node.isNew) before = earlier.tree.children(node.inRecord);
        std::vector<Child>& children = changes.children.emplace_back();
        std::vector<Twins> listed;
        for (const NodeId id : later.tree.children(node.inRecord)) {
            Child& child = children.emplace_back();
            const auto found = std::ranges::find(before, id);
            if (found != before.end()) child.earlierIndex = static_cast<int>(found - before.begin());
            child.isInLines = !child.earlierIndex || touched.contains(id);
            if (!child.isInLines) continue;
            const NodeId copy = lines.addChild(node.inLines, later.tree.action(id));
            listed.push_back({copy, id, !child.earlierIndex});
        }
        pushLastFirst(listed, waiting);
    }
    return changes;
}

std::optional<Record> RecordChanges::appliedTo(Record earlier) const {
    GameTree& tree = earlier.tree;
    std::vector<Twins> waiting(1);
    for (const std::vector<Child>& wanted : children) {
        if (waiting.empty()) return std::nullopt;
        const Twins node = waiting.back();
        waiting.pop_back();
        copyNotes(lines.tree, node.inLines, tree, node.inRecord);

        const std::vector<NodeId> before = tree.children(node.inRecord);
        std::vector<NodeId> after;
        std::vector<Twins> listed;
        std::optional<NodeId> next = lines.tree.firstChild(node.inLines);
        for (const Child& child : wanted) {
            const std::optional<int> index = child.earlierIndex;
            const bool isKnown = index && *index >= 0 && *index < std::ssize(before);
            if (isKnown != index.has_value() || (child.isInLines ? !next : !isKnown)) return std::nullopt;
            const NodeId id =
                isKnown ? before[*index] : tree.addChild(node.inRecord, lines.tree.action(*next));
            if (std::ranges::count(after, id) > 0) return std::nullopt;
            after.push_back(id);
            if (!child.isInLines) continue;
            if (tree.action(id) != lines.tree.action(*next)) return std::nullopt;
            listed.push_back({*next, id});
            next = lines.tree.nextSibling(*next);
        }
        if (next) return std::nullopt;
        tree.setChildren(node.inRecord, after);
        pushLastFirst(listed, waiting);
    }
    if (!waiting.empty()) return std::nullopt;
    earlier.rules = lines.rules;
    earlier.info = lines.info;
    return earlier;
}

}  // namespace gomoku
