#pragma once

#include <QObject>

#include "app/control/game_files.h"
#include "app/control/learn/puzzle_book.h"
#include "core/coach/mistakes.h"

namespace gomoku {

/// Keeps the wins and defences that a review shows the user to have missed, as puzzles.
class MistakeCollector : public QObject {
    Q_OBJECT

public:
    MistakeCollector(const CurrentGame& controller, const GameFiles& files, PuzzleBook& book);

    /// `review` is of the current game.
    void collect(const coach::Review& review);

signals:
    void finished(const QString& news);
    void failed(const QString& message);

private:
    void keep(const std::vector<coach::Puzzle>& puzzles);

    const CurrentGame& controller_;
    const GameFiles& files_;
    PuzzleBook& book_;
    /// Those that are being made into puzzles. A further review adds to them.
    std::vector<coach::Mistake> pending_;
    Worker worker_;
};

}  // namespace gomoku
