#pragma once

#include <functional>

#include "core/coach/prover.h"
#include "core/coach/puzzle.h"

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
    [[nodiscard]] bool leavesNoWin(engine::SearchBoard board, const std::vector<Point>& defence);
    [[nodiscard]] std::optional<Tries> tryEveryDefence(const Position& position, int threatMoves);
    [[nodiscard]] std::optional<int> effortToRefute(const Position& position,
                                                    const std::vector<Point>& failures);

    coach::Prover prover_;
};

}  // namespace gomoku::training
