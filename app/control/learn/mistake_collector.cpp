#include "app/control/learn/mistake_collector.h"

namespace gomoku {

namespace {

std::vector<coach::Puzzle> winsMissedByPeople(const Record& record, const coach::Review& review) {
    std::vector<coach::Puzzle> puzzles;
    for (const coach::ReviewedMove& move : review) {
        const coach::Verdict& verdict = move.verdict;
        const bool isPerson = !Player::isComputersName(record.info.players[verdict.mover]);
        if (verdict.grade != coach::Grade::MissedWin || !isPerson || !record.tree.contains(move.node))
            continue;
        coach::Puzzle puzzle = coach::Puzzle::at(positionBefore(record, move.node));
        puzzle.solution = verdict.line;
        puzzle.difficulty = coach::difficultyOf(puzzle.position, puzzle.solution);
        puzzles.push_back(std::move(puzzle));
    }
    return puzzles;
}

}  // namespace

MistakeCollector::MistakeCollector(const GameController& controller, const GameFiles& files, PuzzleBook& book)
    : controller_(controller), files_(files), book_(book) {
    connect(&controller, &GameController::reviewStored, this, &MistakeCollector::collect);
}

void MistakeCollector::collect(const coach::Review& review) {
    // One game of a collection is most likely someone else's.
    if (files_.gameCount() > 1) return;
    const Result<int> added = book_.addMistakes(winsMissedByPeople(controller_.game().record(), review));
    for (const QString& problem : book_.takeProblems()) emit failed(problem);
    if (!added) {
        emit failed(added.error());
    } else if (*added > 0) {
        emit finished(tr("%n missed win(s) added to My mistakes, under Puzzles.", nullptr, *added));
    }
}

}  // namespace gomoku
