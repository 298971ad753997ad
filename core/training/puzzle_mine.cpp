#include "core/training/puzzle_mine.h"

#include <algorithm>

namespace gomoku::training {
namespace {

using namespace std::chrono_literals;
using Result = engine::Solution::Result;

/// Short, so that a slow machine can still judge any answer to the puzzle while the user waits.
constexpr auto timeToFind = 40ms;
constexpr auto timeToProve = 20s;

/// A crowded board is tiring rather than hard.
constexpr int mostStones = 50;

bool isByFours(const coach::Puzzle& puzzle) {
    return coach::kindOfWin(puzzle.position, puzzle.solution) != coach::WinKind::Threats;
}

bool isProved(const coach::Puzzle& puzzle, std::chrono::milliseconds time) {
    engine::Solver solver;
    Position position = puzzle.position;
    if (solver.solve(position, engine::SolveMode::Vct, time).result != Result::Win) return false;
    for (const Point point : puzzle.solution) {
        const Colour mover = position.turn();
        if (!position.play(Action::place(mover, point))) return false;
        if (position.isOver()) return position.outcome()->winner == puzzle.position.turn();
        if (mover == puzzle.position.turn() && solver.proveLoss(position, time).result != Result::Win)
            return false;
    }
    return true;
}

}  // namespace

bool PuzzleMine::wants(const coach::Puzzle& puzzle) const {
    // A win in one move is for the lessons.
    if (puzzle.solution.size() < 3 || keys_.contains(puzzle.key())) return false;
    int sameDifficulty = 0;
    int sameKind = 0;
    for (const coach::Puzzle& other : puzzles_) {
        if (other.difficulty != puzzle.difficulty) continue;
        ++sameDifficulty;
        sameKind += isByFours(other) == isByFours(puzzle) ? 1 : 0;
    }
    // Neither wins by fours nor wins by threats may crowd the others out.
    return sameDifficulty < perDifficulty_ && (puzzle.difficulty == 1 || 3 * sameKind < 2 * perDifficulty_);
}

void PuzzleMine::dig(const TrainingGame& game) {
    if (game.rules != rules_ || !game.winner) return;
    Position position(rules_);
    for (const TrainingGame::Move& move : game.moves) {
        if (position.board().stoneCount() > mostStones) return;
        // With a four to block, the first move would be no choice.
        const bool isCandidate =
            position.turn() == game.winner && move.score && engine::isWin(*move.score) &&
            !engine::SearchBoard(position).has(opponent(position.turn()), engine::Threat::Five);
        if (const auto win = isCandidate ? coach::findWin(solver_, position, timeToFind) : std::nullopt) {
            const coach::Puzzle puzzle{position, win->line, coach::difficultyOf(position, win->line)};
            if (wants(puzzle) && isProved(puzzle, timeToFind)) {
                keys_.insert(puzzle.key());
                puzzles_.push_back(puzzle);
                return;
            }
        }
        position.force(Action::place(position.turn(), move.point));
    }
}

std::vector<coach::Puzzle> PuzzleMine::puzzles() const {
    std::vector<coach::Puzzle> sorted = puzzles_;
    std::ranges::stable_sort(sorted, {}, [](const coach::Puzzle& puzzle) {
        return std::pair(puzzle.difficulty, puzzle.position.board().stoneCount());
    });
    return sorted;
}

bool isSound(const coach::Puzzle& puzzle) {
    return isProved(puzzle, timeToProve);
}

}  // namespace gomoku::training
