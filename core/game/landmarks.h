#pragma once

#include <functional>
#include <stop_token>

#include "core/game/game.h"

// Finding places in a tree, in the order of `GameTree::nextInWalk`. Each may walk all of it, and
// gives what it has found so far after `stop`.

namespace gomoku {

using NodeTest = std::function<bool(const GameTree&, NodeId)>;

[[nodiscard]] bool isFork(const GameTree& tree, NodeId id);
/// Labels count as marks.
[[nodiscard]] bool isMarked(const GameTree& tree, NodeId id);

[[nodiscard]] std::optional<NodeId> findAfter(const GameTree& tree, NodeId start,
                                              const NodeTest& test,
                                              const std::stop_token& stop = {});
[[nodiscard]] std::optional<NodeId> findBefore(const GameTree& tree, NodeId start,
                                               const NodeTest& test,
                                               const std::stop_token& stop = {});
[[nodiscard]] std::vector<NodeId> findAll(const GameTree& tree, const NodeTest& test,
                                          const std::stop_token& stop = {});

/// On the line beyond the cursor if it has one, and otherwise in the branches that come after that
/// line.
[[nodiscard]] std::optional<NodeId> nextFork(const Game& game, const std::stop_token& stop = {});
/// On the way back to the start.
[[nodiscard]] std::optional<NodeId> previousFork(const Game& game);

}  // namespace gomoku
