#pragma once

#include <QPushButton>

#include "app/control/coach/game_reviewer.h"
#include "app/desktop/look/commands.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// What a review comes to: where the game turned, a habit to work on with its lesson, and something
/// done well. The number of each move that it names leads there.
class SummaryCard : public Card {
    Q_OBJECT

public:
    SummaryCard(CurrentGame& controller, const GameReviewer& reviewer, const Commands& commands);

    /// It works only when the review or the line is another than last time.
    void follow(const coach::Review& review);

private:
    void summarise(Colour pupil);
    void refresh();
    void followLink(const QString& link);
    void openLesson() const;

    CurrentGame& controller_;
    const GameReviewer& reviewer_;
    const Commands& commands_;
    coach::Review review_;
    coach::Summary summary_;

    QLabel* text_ = makeLabel();
    QPushButton* lesson_ = new QPushButton;
};

}  // namespace gomoku
