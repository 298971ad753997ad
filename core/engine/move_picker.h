#pragma once

#include <array>
#include <atomic>
#include <span>

#include "core/engine/margins.h"
#include "core/engine/network/evaluator.h"
#include "core/engine/network/parameters.h"
#include "core/engine/search_board.h"
#include "core/engine/tactics.h"

namespace gomoku::engine {

/// The history, killer and counter-move heuristics: which moves have caused beta cutoffs in this
/// search. They correct the move order that the network's policy gives.
class MoveHistory {
public:
    /// A history score for each cell, from -1 to 1. Threads share it, so that they try moves in the
    /// same order and can use each other's results. An update that is lost in a race does no harm.
    using Scores = std::array<std::atomic<float>, cellCount>;

    /// What to add to the policy scores of the moves in one position, in `policyScale`.
    struct Bonuses {
        const Scores& historyScores;
        float historyWeight = 0;
        Cell killer = noCell;
        int killerBonus = 0;
        Cell counter = noCell;
        int counterBonus = 0;

        void addTo(std::span<int> scores, std::span<const Cell> cells) const;
    };

    /// The arguments must outlive it.
    MoveHistory(const SearchBoard& board, const Margins& margins, PerColour<Scores>& historyScores);

    /// The bonuses for the side to move, `ply` moves from the root.
    [[nodiscard]] Bonuses bonuses(int ply, Pressure pressure) const;

    /// Rewards `move`, which has reached beta, and penalises those that were tried before it.
    void recordCutoff(Cell move, std::span<const Cell> triedBefore, float depth, int ply,
                      Pressure pressure);
    void forgetKiller(int ply) { killers_[ply] = noCell; }

private:
    const SearchBoard& board_;
    const Margins& margins_;
    PerColour<Scores>& scores_;
    /// The latest move to cut off in reply to each move.
    PerColour<std::array<Cell, cellCount>> counters_;
    std::array<Cell, maxPly + 2> killers_{};  ///< The latest unforced move to cut off at each ply.
};

/// Hands out candidate moves in order of the network's policy plus any history bonuses. It sorts
/// only as far as moves are asked for, since most nodes need just a few.
class MovePicker {
public:
    struct Move {
        Cell cell = noCell;
        /// How far its score is below the best move's, as a logarithm of odds.
        float policyGap = 0;
    };

    /// `skipped` is left out: the search has tried it already.
    MovePicker(Evaluator& evaluator, const Candidates& candidates, Cell skipped = noCell,
               const MoveHistory::Bonuses* bonuses = nullptr);

    /// The best move not yet given, or one on `noCell` when none is left.
    Move next();

private:
    [[nodiscard]] int keyBelow(int bound) const;

    const Kernels& kernels_;
    Cell skipped_;
    /// Score and cell in one number, so that the best is simply the largest. They are padded to a
    /// whole number of vectors.
    std::array<int, std::size_t{maxSide} * maxSide + Kernels::numbersAtOnce> keys_;
    std::size_t keyCount_ = 0;
    int nextKey_ = 0;
    int bestScore_ = 0;
};

}  // namespace gomoku::engine
