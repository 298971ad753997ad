#pragma once

#include <QObject>

#include "app/control/game_files.h"
#include "app/control/learn/puzzle_book.h"

namespace gomoku {

/// Keeps the wins that a review shows the user to have missed, as puzzles.
class MistakeCollector : public QObject {
    Q_OBJECT

public:
    MistakeCollector(const GameController& controller, const GameFiles& files, PuzzleBook& book);

signals:
    void finished(const QString& news);
    void failed(const QString& message);

private:
    void collect(const coach::Review& review);

    const GameController& controller_;
    const GameFiles& files_;
    PuzzleBook& book_;
};

}  // namespace gomoku
