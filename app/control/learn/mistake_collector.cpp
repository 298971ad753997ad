#include "app/control/learn/mistake_collector.h"

namespace gomoku {

MistakeCollector::MistakeCollector(const GameReviewer& reviewer, const Session& session, PuzzleBook& book,
                                   QObject* parent)
    : QObject(parent), session_(session), book_(book) {
    connect(&reviewer, &GameReviewer::finished, this, &MistakeCollector::collect);
}

void MistakeCollector::collect(const std::vector<coach::Puzzle>& missedWins) {
    if (!session_.isUsersOwnGame()) return;
    const Result<int> added = book_.addMistakes(missedWins);
    for (const QString& problem : book_.takeProblems()) emit failed(problem);
    if (!added) {
        emit failed(added.error());
    } else if (*added > 0) {
        emit finished(tr("%n missed win(s) added to My mistakes, under Puzzles.", nullptr, *added));
    }
}

}  // namespace gomoku
