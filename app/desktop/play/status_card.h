#pragma once

#include <QPushButton>

#include "app/control/session.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// The move number and the rules during a game; the result, and what to play next, after it.
class StatusCard : public Card {
    Q_OBJECT

public:
    StatusCard(const GameController& controller, const Session& session, QAction& review);

signals:
    void playAgainChosen(std::optional<int> level);

private:
    void refresh();
    void showProgress();
    void showOutcome(const Outcome& outcome);

    const GameController& controller_;
    const Scoreboard& scoreboard_;
    QLabel* heading_ = makeLabel(TextStyle::Heading);
    QLabel* result_ = makeLabel(TextStyle::Heading);
    QLabel* detail_ = makeLabel(TextStyle::Quiet);
    QWidget* buttons_ = new QWidget;
    QPushButton* again_ = new QPushButton;
    QPushButton* otherLevel_ = new QPushButton;
    QPushButton* review_ = new QPushButton;
    std::optional<int> suggestion_;
};

}  // namespace gomoku
