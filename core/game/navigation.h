#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "core/game/game.h"

namespace gomoku {

/// Where taking back a move leads, if there is one to take back. Against the computer, `person` is
/// the other seat, and the computer's replies are taken back with the move that they answer.
[[nodiscard]] std::optional<NodeId> takeBackTarget(const Game& game, std::optional<Seat> person);

/// Where playing a taken-back move again leads. It is the reverse of `takeBackTarget`.
/// @pre `game.canRedo()`
[[nodiscard]] NodeId replayTarget(const Game& game, std::optional<Seat> person);

// The functions below find nodes in pre-order, the order of `GameTree::nextInWalk`. Each may walk
// the whole tree, and gives what it has found so far after `stop`.

using NodeTest = std::function<bool(const GameTree&, NodeId)>;

[[nodiscard]] bool isFork(const GameTree& tree, NodeId id);
/// Whether the node has a mark or a label.
[[nodiscard]] bool isMarked(const GameTree& tree, NodeId id);

[[nodiscard]] std::optional<NodeId> findAfter(const GameTree& tree, NodeId start,
                                              const NodeTest& test,
                                              const std::stop_token& stop = {});
[[nodiscard]] std::optional<NodeId> findBefore(const GameTree& tree, NodeId start,
                                               const NodeTest& test,
                                               const std::stop_token& stop = {});
[[nodiscard]] std::vector<NodeId> findAll(const GameTree& tree, const NodeTest& test,
                                          const std::stop_token& stop = {});

/// The next node with several children: on the line beyond the cursor if there is one, and
/// otherwise in the branches that come after that line.
[[nodiscard]] std::optional<NodeId> nextFork(const Game& game, const std::stop_token& stop = {});
/// The nearest node with several children on the way from the cursor back to the root.
[[nodiscard]] std::optional<NodeId> previousFork(const Game& game);

}  // namespace gomoku
