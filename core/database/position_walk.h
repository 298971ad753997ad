#pragma once

#include <cstdint>
#include <vector>

#include "core/game/record.h"
#include "core/rules/position_key.h"

namespace gomoku {

/// Visits a record's nodes in pre-order, keeping the board and its `PositionKey` up to date. Going
/// back to a variation undoes the stones since the fork, so no line is replayed from the root.
class PositionWalk {
public:
    /// It starts at the root. `record` must outlive it, and stay as it is.
    explicit PositionWalk(const Record& record);

    [[nodiscard]] NodeId node() const { return node_; }

    /// Each is as it stands after the node's set-up and action.
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const PositionKey& key() const { return key_; }

    /// False at a node that only repeats its parent's position: a swap, an offer or a comment.
    [[nodiscard]] bool isNewPosition() const;

    /// Goes to the next node, or returns false after the last. The main line comes first.
    bool next();

private:
    struct Fork {
        NodeId sibling = NodeId::Root;
        std::size_t changes = 0;
        Colour turn = Colour::Black;
    };

    void enter(NodeId id);
    void setUp(NodeId id);
    void change(Point point, std::optional<Colour> stone);
    void put(Point point, std::optional<Colour> stone);

    const Record& record_;
    NodeId node_ = NodeId::Root;
    Board board_;
    PositionKey key_;
    std::vector<Fork> forks_;
    std::vector<SetUpStone> replaced_;  ///< What each change on the way here took the place of.
};

/// The moves that `tree` has for the position at `id`, looking through swaps, offers and comments.
[[nodiscard]] std::vector<NodeId> movesAfter(const GameTree& tree, NodeId id);

}  // namespace gomoku
