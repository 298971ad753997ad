#pragma once

#include <functional>
#include <stop_token>

#include "core/coach/shapes.h"
#include "core/engine/engine.h"

namespace gomoku::analysis {

/// A score for each move with which the side to move might defend.
struct DefenceScores {
    /// What the other side would do if it were its turn.
    std::optional<coach::ForcedWin> threat;
    /// A line for each move that has been scored, best first. Against a threat, a move that is lost
    /// anyway is left out unless it holds out longer than doing nothing. The depth is that of the
    /// last whole round.
    engine::SearchResult moves;
    /// Whether every move has been looked at once.
    bool isComplete = false;
};

struct DefenceOptions {
    std::vector<Point> excluded;
    int threads = 1;
    /// The most rounds. In each, every undecided move gets three times the nodes of the round
    /// before.
    int rounds = 12;
    std::stop_token stop;
    /// Called after each move.
    std::function<void(const DefenceScores&)> progress;
};

/// Searches the moves of the side to move one by one, so that each gets a score of its own: every
/// point against a threat, and otherwise those near the stones.
/// @pre `engine::canPlay(position.rules())`, and the game is not over.
[[nodiscard]] DefenceScores scoreDefences(engine::Engine& engine, const Position& position,
                                          const DefenceOptions& options = {});

}  // namespace gomoku::analysis
