#pragma once

#include <map>

#include "core/game/game_tree.h"

namespace gomoku::formats::sgf {

/// A node without a move, which the file holds inside an earlier node. See `embeddedNodeProperty`.
struct EmbeddedNode {
    std::size_t parent = 0;
    std::size_t place = 0;
    Action action;
    Notes notes;
};

/// All that one node of the file holds.
struct ParsedNode {
    std::optional<Action> move;
    Notes notes;
    std::vector<Action> steps;  ///< Our own actions, which come after the move one by one.
    std::vector<EmbeddedNode> embeddedNodes;  ///< Each after its parent.
    std::size_t embeddedParent = 0;

    [[nodiscard]] bool isEmpty() const {
        return !move && steps.empty() && embeddedNodes.empty() && notes.isEmpty();
    }
};

/// Builds a `GameTree` from the nodes and parentheses of an SGF file, in the order of the text. It
/// turns our steps and embedded nodes back into nodes of their own.
class TreeBuilder {
public:
    /// The first node is the root. Later ones that are empty are left out.
    void add(ParsedNode node);

    /// A node that holds nothing else.
    void add(Action action) { tip_ = addChild(tip_, action); }

    void openVariation() { forks_.push_back(tip_); }
    /// @pre `isInVariation()`
    void closeVariation();
    [[nodiscard]] bool isInVariation() const { return !forks_.empty(); }

    /// Whether the variation that is open is the first at its fork, and has no node yet.
    [[nodiscard]] bool isInEmptyFirstVariation() const;

    [[nodiscard]] GameTree finish();

private:
    NodeId addChild(NodeId parent, Action action);
    void addEmbeddedNodes(std::vector<EmbeddedNode>& embeddedNodes);

    GameTree tree_;
    NodeId tip_ = NodeId::Root;
    bool hasRoot_ = false;
    std::vector<NodeId> forks_;
    std::vector<NodeId> lastChildren_{NodeId::Root};  ///< Of each node, or else the root.
    std::map<NodeId, std::vector<NodeId>> embeddedIn_;

    /// For each parent of embedded nodes, their places among its children.
    std::map<NodeId, std::vector<std::size_t>> places_;
};

}  // namespace gomoku::formats::sgf
