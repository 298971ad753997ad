#include "core/training/puzzle_mine.h"

#include <algorithm>

#include "core/coach/puzzle_grade.h"

namespace gomoku::training {
namespace {

using Result = engine::Solution::Result;

constexpr std::chrono::seconds timeToProve{60};

/// A crowded board is tiring rather than hard.
constexpr int mostStones = 44;

/// A defence is worth finding only if it leaves a game to play.
constexpr engine::Score worstScoreAfterDefence = -350;

bool isSoundWin(const coach::Puzzle& puzzle) {
    engine::Solver solver;
    Position position = puzzle.position;
    if (solver.decide(position, timeToProve) != Result::Win) return false;
    for (const Point point : puzzle.solution) {
        const Colour mover = position.turn();
        if (!position.play(Action::place(mover, point))) return false;
        if (position.isOver()) return position.outcome()->winner == puzzle.position.turn();
        if (mover == puzzle.position.turn() &&
            solver.proveLoss(position, timeToProve).result != Result::Win)
            return false;
    }
    return true;
}

bool isSoundDefence(const coach::Puzzle& puzzle) {
    engine::Solver solver;
    Position position = puzzle.position;
    if (solver.decide(coach::withTurnPassed(position), timeToProve) != Result::Win) return false;
    for (const Point point : puzzle.solution) {
        const engine::SearchBoard board(position);
        const bool isAttackersMove = position.turn() != puzzle.position.turn();
        const bool isForced =
            board.threat(engine::toCell(point), puzzle.position.turn()) == engine::Threat::Five;
        if (isAttackersMove && !isForced) return false;
        if (!position.play(Action::place(position.turn(), point))) return false;
    }
    return position.turn() != puzzle.position.turn() &&
           solver.decide(position, timeToProve) == Result::None;
}

}  // namespace

bool PuzzleMine::wants(const coach::Puzzle& puzzle) const {
    int sameDifficulty = 0;
    int sameMotif = 0;
    int sameBoth = 0;
    for (const coach::Puzzle& other : puzzles_) {
        const bool isAsHard = other.difficulty == puzzle.difficulty;
        sameDifficulty += isAsHard ? 1 : 0;
        sameMotif += other.motif == puzzle.motif ? 1 : 0;
        sameBoth += isAsHard && other.motif == puzzle.motif ? 1 : 0;
    }
    // No motif may crowd the others out, in the set or at one difficulty. Defences have fewer
    // motifs.
    const int mostPercent = goal_ == coach::Goal::Win ? 40 : 70;
    return sameDifficulty < perDifficulty_ &&
           2 * sameMotif < perDifficulty_ * coach::hardestPuzzle &&
           100 * sameBoth < mostPercent * perDifficulty_ && !keys_.contains(puzzle.key());
}

bool PuzzleMine::isFull() const {
    for (int difficulty = 1; difficulty <= coach::hardestPuzzle; ++difficulty) {
        if (std::ranges::count(puzzles_, difficulty, &coach::Puzzle::difficulty) < perDifficulty_)
            return false;
    }
    return true;
}

void PuzzleMine::keep(coach::Puzzle puzzle) {
    if (!puzzle.motif && puzzle.goal == coach::Goal::Win && !puzzle.solution.empty()) {
        puzzle.motif = coach::motifOfWin(puzzle.position, puzzle.solution);
        coach::grade(puzzle, coach::effortOf(puzzle.position, puzzle.solution));
    }
    const bool isNew = keys_.insert(puzzle.key()).second;
    if (isNew) puzzles_.push_back(std::move(puzzle));
}

std::optional<coach::Puzzle> PuzzleMine::puzzleAt(const Position& position,
                                                  const TrainingGame& game) {
    const auto isWanted = [this](const coach::Puzzle& puzzle) { return wants(puzzle); };
    const auto number = static_cast<std::size_t>(position.moveCount());
    const std::optional<engine::Score> score = game.moves[number].score;
    if (!score) return std::nullopt;
    if (goal_ == coach::Goal::Win)
        return engine::isWin(*score) ? finder_.findWin(position, isWanted) : std::nullopt;

    if (engine::isWin(*score) || *score < worstScoreAfterDefence) return std::nullopt;
    std::vector<Point> played;
    for (std::size_t index = number; index < game.moves.size(); ++index)
        played.push_back(game.moves[index].point);
    return finder_.findDefence(position, played, isWanted);
}

void PuzzleMine::dig(const TrainingGame& game) {
    if (game.rules != rules_) return;
    Position position(rules_);
    for (const TrainingGame::Move& move : game.moves) {
        if (position.board().stoneCount() > mostStones) return;
        if (auto puzzle = puzzleAt(position, game)) {
            keep(std::move(*puzzle));
            return;
        }
        position.force(Action::place(position.turn(), move.point));
    }
}

std::vector<coach::Puzzle> PuzzleMine::puzzles() const {
    std::vector<coach::Puzzle> sorted = puzzles_;
    std::ranges::stable_sort(sorted, {}, &coach::Puzzle::rating);
    return sorted;
}

bool isSound(const coach::Puzzle& puzzle) {
    return puzzle.goal == coach::Goal::Win ? isSoundWin(puzzle) : isSoundDefence(puzzle);
}

}  // namespace gomoku::training
