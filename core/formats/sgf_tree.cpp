#include "core/formats/sgf_tree.h"

#include <span>

#include "core/formats/scanner.h"

namespace gomoku::formats::sgf {
namespace {

/// Takes the embedded nodes' comments off the end of their holder's, where the writer repeats them
/// for other programs.
void dropRepeatedComments(ParsedNode& node) {
    std::string repeated;
    for (const EmbeddedNode& embedded : node.embeddedNodes) {
        if (!embedded.notes.comment.empty()) appendLine(repeated, embedded.notes.comment);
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
    if (!node.embeddedNodes.empty()) dropRepeatedComments(node);
    std::span<const Action> steps = node.steps;
    if (hasRoot_) {
        // Version 0.1.0 gave each step a node of its own.
        if (!node.move && !steps.empty()) {
            node.move = steps.front();
            steps = steps.subspan(1);
        }
        if (node.embeddedParent > 0 && embeddedIn_.contains(tip_) &&
            node.embeddedParent <= embeddedIn_[tip_].size()) {
            tip_ = embeddedIn_[tip_][node.embeddedParent - 1];
        }
        tip_ = addChild(tip_, node.move.value_or(Action{}));
    }
    hasRoot_ = true;
    if (!node.notes.isEmpty()) tree_.editNotes(tip_) = std::move(node.notes);
    for (const Action step : steps) tip_ = addChild(tip_, step);
    if (!node.embeddedNodes.empty()) addEmbeddedNodes(node.embeddedNodes);
}

void TreeBuilder::addEmbeddedNodes(std::vector<EmbeddedNode>& embeddedNodes) {
    std::vector<NodeId>& added = embeddedIn_[tip_];
    for (EmbeddedNode& embedded : embeddedNodes) {
        const NodeId parent = embedded.parent == 0 ? tip_ : added[embedded.parent - 1];
        added.push_back(addChild(parent, embedded.action));
        if (!embedded.notes.isEmpty()) tree_.editNotes(added.back()) = std::move(embedded.notes);
        places_[parent].push_back(embedded.place);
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
    // Embedded nodes were added before their siblings, which now fill the places between them.
    for (const auto& [parent, places] : places_) {
        const std::vector<NodeId> children = tree_.children(parent);
        std::vector<NodeId> ordered;
        std::size_t other = places.size();
        for (std::size_t embedded = 0; embedded < places.size(); ++embedded) {
            for (; ordered.size() < places[embedded] && other < children.size(); ++other)
                ordered.push_back(children[other]);
            ordered.push_back(children[embedded]);
        }
        for (; other < children.size(); ++other) ordered.push_back(children[other]);
        tree_.setChildren(parent, ordered);
    }
    return std::move(tree_);
}

}  // namespace gomoku::formats::sgf
