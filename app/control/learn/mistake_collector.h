#pragma once

#include <QObject>

#include "app/control/learn/puzzle_book.h"
#include "app/control/session.h"
#include "app/control/study/game_reviewer.h"

namespace gomoku {

/// Keeps the wins that a review shows the user to have missed, as puzzles.
class MistakeCollector : public QObject {
    Q_OBJECT

public:
    MistakeCollector(const GameReviewer& reviewer, const Session& session, PuzzleBook& book, QObject* parent);

signals:
    void finished(const QString& news);
    void failed(const QString& message);

private:
    void collect(const std::vector<coach::Puzzle>& missedWins);

    const Session& session_;
    PuzzleBook& book_;
};

}  // namespace gomoku
