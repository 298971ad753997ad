#pragma once

#include <QStackedWidget>

#include "app/desktop/learn/practice_page.h"
#include "app/desktop/study/coach.h"

namespace gomoku {

/// Switches between the user's game and the practice board, and offers only the commands of the one on show.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    Pages(QWidget& gamePage, PracticePage& practice, GameController& controller, Coach& coach,
          const CommandSet& commands);

    void tryAgain(const Position& position);

private:
    void showGame();
    void showPractice();
    void askForPuzzleFile();
    void updateActions();

    QWidget& gamePage_;
    PracticePage& practice_;
    GameController& controller_;
    Coach& coach_;
    const CommandSet& commands_;
};

}  // namespace gomoku
