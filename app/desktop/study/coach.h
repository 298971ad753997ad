#pragma once

#include "app/control/study/analyser.h"
#include "app/control/study/game_reviewer.h"
#include "app/desktop/board/activity.h"
#include "app/desktop/board/line_player.h"

namespace gomoku {

/// Runs the reviewer and the analyser, and puts their findings on the board.
class Coach : public CommandGroup {
    Q_OBJECT

public:
    explicit Coach(const Desk& desk);

    [[nodiscard]] GameReviewer& reviewer() { return reviewer_; }
    [[nodiscard]] Analyser& analyser() { return analyser_; }

    /// Plays out why the move at the cursor was bad.
    void showWhy();

    /// Shows the line of best play that starts on `point`, in place of the chances.
    void preview(std::optional<Point> point);

    /// Ends any analysis, and takes its findings off the board. A review goes on.
    void clearBoard();

signals:
    /// The user has asked for something that the coach's cards show.
    void consulted();

private:
    void addCommands();
    void stop();
    void advise(BoardPicture& picture) const;
    void addFindings(BoardPicture::Advice& advice) const;
    void updateActions();

    GameController& controller_;
    BoardPresenter& presenter_;
    GameReviewer reviewer_;
    Analyser analyser_;
    LinePlayer why_;
    std::optional<Point> previewed_;
};

}  // namespace gomoku
