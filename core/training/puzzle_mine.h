#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/coach/puzzle.h"
#include "core/training/shard.h"

namespace gomoku::training {

/// Collects puzzles from self-play games, the same number of each difficulty and one at most from a game.
class PuzzleMine {
public:
    /// It takes only games under `rule` on the usual board.
    PuzzleMine(WinRule rule, int perDifficulty) : rules_{.winRule = rule}, perDifficulty_(perDifficulty) {}

    void dig(const TrainingGame& game);
    [[nodiscard]] bool isFull() const {
        return std::ssize(puzzles_) == perDifficulty_ * coach::hardestPuzzle;
    }

    /// Easiest first.
    [[nodiscard]] std::vector<coach::Puzzle> puzzles() const;

private:
    [[nodiscard]] bool wants(const coach::Puzzle& puzzle) const;

    Rules rules_;
    int perDifficulty_;
    engine::Solver solver_;
    std::vector<coach::Puzzle> puzzles_;
    std::set<std::string> keys_;
};

/// Whether the solver proves the win afresh, and again after every attacking move of the stored solution.
[[nodiscard]] bool isSound(const coach::Puzzle& puzzle);

}  // namespace gomoku::training
