#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "core/coach/puzzle.h"
#include "core/engine/solver.h"
#include "core/training/shard.h"

namespace gomoku::training {

/// Tells whether a position makes a good puzzle, and if so solves, tags and grades it.
class PuzzleFinder {
public:
    /// Asked before each costly part of the work, of a puzzle that may not be graded yet.
    using IsWanted = std::function<bool(const coach::Puzzle&)>;

    /// A win that takes some thought, and that few first moves lead to: here, or else further along
    /// its line.
    [[nodiscard]] std::optional<coach::Puzzle> findWin(const Position& position,
                                                       const IsWanted& isWanted);

    /// A threat that few moves stop. Every move but a four is proved either to lose or to leave no
    /// win by threats. `played` is how the game went on: it must start with such a defence, after
    /// any fours.
    [[nodiscard]] std::optional<coach::Puzzle> findDefence(const Position& position,
                                                           const std::vector<Point>& played,
                                                           const IsWanted& isWanted);

private:
    /// The moves that stop the threat as it stands.
    struct Tries {
        std::vector<Point> defences;
        std::vector<Point> failures;  ///< These lose in another way.
    };

    [[nodiscard]] int countFirstMoves(engine::SearchBoard& board, int moves);
    [[nodiscard]] std::vector<engine::Cell> movesThatStop(engine::SearchBoard& board, int moves);
    [[nodiscard]] engine::Solution moversVct(engine::SearchBoard& board);
    [[nodiscard]] bool leavesNoWin(engine::SearchBoard board, const std::vector<Point>& defence);
    [[nodiscard]] std::optional<Tries> tryEveryDefence(const Position& position, int threatMoves);
    [[nodiscard]] std::optional<int> effortToRefute(const Position& position,
                                                    const std::vector<Point>& failures);

    engine::Solver solver_;
};

/// Collects puzzles from self-play games: the same number of each difficulty, a mix of motifs, and
/// one at most from a game.
class PuzzleMine {
public:
    /// It takes only games under `rule` on the usual board.
    PuzzleMine(WinRule rule, int perDifficulty, coach::Goal goal = coach::Goal::Win)
        : rules_{.winRule = rule}, perDifficulty_(perDifficulty), goal_(goal) {}

    /// Takes in a puzzle of an earlier set, and tags it if it is a win without tags.
    void keep(coach::Puzzle puzzle);

    void addGame(const TrainingGame& game);
    [[nodiscard]] bool isFull() const;

    /// Easiest first.
    [[nodiscard]] std::vector<coach::Puzzle> puzzles() const;

private:
    [[nodiscard]] bool wants(const coach::Puzzle& puzzle) const;
    [[nodiscard]] std::optional<coach::Puzzle> puzzleAt(const Position& position,
                                                        const TrainingGame& game);

    Rules rules_;
    int perDifficulty_;
    coach::Goal goal_;
    PuzzleFinder finder_;
    std::vector<coach::Puzzle> puzzles_;
    std::set<std::string> keys_;
};

/// Proves a puzzle afresh. For a win, the solver must prove it at the start and after every
/// attacking move of the solution. For a defence, it must prove the threat, and that the solution
/// leaves no VCT.
[[nodiscard]] bool isSound(const coach::Puzzle& puzzle);

}  // namespace gomoku::training
