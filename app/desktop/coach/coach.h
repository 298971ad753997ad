#pragma once

#include "app/control/coach/game_reviewer.h"
#include "app/desktop/analysis/analysis.h"
#include "app/desktop/board/activity.h"
#include "app/desktop/coach/line_card.h"

namespace gomoku {

/// Runs the reviewer, and puts its findings on the board. They take turns there with those of
/// `analysis`.
class Coach : public CommandGroup {
    Q_OBJECT

public:
    Coach(const Desk& desk, Analysis& analysis);

    [[nodiscard]] GameReviewer& reviewer() { return reviewer_; }

    /// For the review panel to put in its place.
    [[nodiscard]] LineCard& lineCard() const { return *why_; }

    /// Plays out why the move at the cursor was bad.
    void showWhy();
    /// For a move that missed a win, and lost as well.
    void showLoss();

    /// Ends any analysis, and takes its findings off the board. A review goes on.
    void clearBoard();

signals:
    /// The user has asked for something that the coach's cards show.
    void consulted();

private:
    void addCommands(const Desk& desk);
    void stop();
    void advise(BoardPicture& picture) const;
    void updateActions();

    CurrentGame& controller_;
    GameReviewer reviewer_;
    Analysis& analysis_;
    LineCard* why_;
};

}  // namespace gomoku
