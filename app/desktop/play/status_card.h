#pragma once

#include <QPushButton>

#include "app/desktop/board/activity.h"

namespace gomoku {

/// The move number and the rules during a game; the result, and what to play next, after it.
/// It keeps its height while earlier moves are looked at, so that the list under it stays still.
class StatusCard : public Card {
    Q_OBJECT

public:
    explicit StatusCard(const Desk& desk);

signals:
    void playAgainChosen(std::optional<int> level);

private:
    void refresh();
    void showProgress();
    void showOutcome(const Outcome& outcome);

    const CurrentGame& controller_;
    const Scoreboard& scoreboard_;
    QLabel* heading_ = makeLabel(TextStyle::Heading);
    QPushButton* back_ = new QPushButton;
    QWidget* headingRow_ = new QWidget;
    QLabel* result_ = makeLabel(TextStyle::Heading);
    QLabel* detail_ = makeLabel(TextStyle::Quiet);
    QPushButton* course_ = new QPushButton;
    QWidget* buttons_ = new QWidget;
    QPushButton* again_ = new QPushButton;
    QPushButton* otherLevel_ = new QPushButton;
    QPushButton* review_ = new QPushButton;
    std::optional<int> suggestion_;
};

}  // namespace gomoku
