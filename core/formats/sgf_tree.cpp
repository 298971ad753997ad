#include "core/formats/sgf_tree.h"

#include <span>

#include "core/formats/text.h"

namespace gomoku::formats::sgf {
namespace {

/// For other programs, the riders' comments are repeated at the end of their node's.
void dropRidersComments(ParsedNode& node) {
    std::string repeated;
    for (const Rider& rider : node.riders) {
        if (!rider.notes.comment.empty()) appendLine(repeated, rider.notes.comment);
    }
    std::string& comment = node.notes.comment;
    if (repeated.empty()) return;
    if (comment == repeated) comment.clear();
    if (comment.ends_with('\n' + repeated)) comment.resize(comment.size() - repeated.size() - 1);
}

}  // namespace

NodeId TreeBuilder::addChild(NodeId parent, Action action) {
    const NodeId last = lastChildren_[static_cast<std::size_t>(parent)];
    const NodeId child =
        tree_.addChild(parent, action, last == NodeId::Root ? std::nullopt : std::optional(last));
    lastChildren_[static_cast<std::size_t>(parent)] = child;
    lastChildren_.push_back(NodeId::Root);
    return child;
}

void TreeBuilder::add(ParsedNode node) {
    if (hasRoot_ && node.isEmpty()) return;
    if (!node.riders.empty()) dropRidersComments(node);
    std::span<const Action> steps = node.steps;
    if (hasRoot_) {
        // Version 0.1.0 gave each step a node of its own.
        if (!node.move && !steps.empty()) {
            node.move = steps.front();
            steps = steps.subspan(1);
        }
        if (node.afterRider > 0 && ridersOf_.contains(tip_) &&
            node.afterRider <= ridersOf_[tip_].size()) {
            tip_ = ridersOf_[tip_][node.afterRider - 1];
        }
        tip_ = addChild(tip_, node.move.value_or(Action{}));
    }
    hasRoot_ = true;
    if (!node.notes.isEmpty()) tree_.editNotes(tip_) = std::move(node.notes);
    for (const Action step : steps) tip_ = addChild(tip_, step);
    if (!node.riders.empty()) addRiders(node.riders);
}

void TreeBuilder::addRiders(std::vector<Rider>& riders) {
    std::vector<NodeId>& added = ridersOf_[tip_];
    for (Rider& rider : riders) {
        const NodeId parent = rider.parent == 0 ? tip_ : added[rider.parent - 1];
        added.push_back(addChild(parent, rider.action));
        if (!rider.notes.isEmpty()) tree_.editNotes(added.back()) = std::move(rider.notes);
        places_[parent].push_back(rider.place);
    }
}

void TreeBuilder::closeVariation() {
    tip_ = forks_.back();
    forks_.pop_back();
}

bool TreeBuilder::isInEmptyFirstVariation() const {
    return isInVariation() && tip_ == forks_.back() && !tree_.firstChild(tip_);
}

GameTree TreeBuilder::finish() {
    // Riders were added before their siblings, which now fill the places between them.
    for (const auto& [parent, places] : places_) {
        const std::vector<NodeId> children = tree_.children(parent);
        std::vector<NodeId> ordered;
        std::size_t other = places.size();
        for (std::size_t rider = 0; rider < places.size(); ++rider) {
            for (; ordered.size() < places[rider] && other < children.size(); ++other)
                ordered.push_back(children[other]);
            ordered.push_back(children[rider]);
        }
        for (; other < children.size(); ++other) ordered.push_back(children[other]);
        tree_.setChildren(parent, ordered);
    }
    return std::move(tree_);
}

}  // namespace gomoku::formats::sgf
