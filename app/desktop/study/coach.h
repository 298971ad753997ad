#pragma once

#include "app/control/base/settings.h"
#include "app/control/learn/loss_watch.h"
#include "app/control/study/analyser.h"
#include "app/control/study/game_reviewer.h"
#include "app/desktop/board/board_presenter.h"
#include "app/desktop/board/line_player.h"
#include "app/desktop/look/command_set.h"

namespace gomoku {

/// The Analysis menu: it runs the reviewer, the analyser and the warnings, and puts their findings on the
/// board.
class Coach : public QObject {
    Q_OBJECT

public:
    Coach(const CommandSet& commands, GameController& controller, BoardPresenter& presenter,
          const Settings& settings, QObject* parent);

    [[nodiscard]] GameReviewer& reviewer() { return reviewer_; }
    [[nodiscard]] Analyser& analyser() { return analyser_; }
    [[nodiscard]] LossWatch& lossWatch() { return lossWatch_; }

    /// Plays out why the move at the cursor was bad.
    void showWhy();

    /// Shows the line of best play that starts on `point`, in place of the chances.
    void preview(std::optional<Point> point);

    /// Ends any search, and clears the board of findings.
    void stop();

signals:
    /// The user has asked for something that the coach's cards show.
    void consulted();

private:
    void advise(BoardPicture& picture) const;
    void addFindings(BoardPicture::Advice& advice) const;
    void updateActions();

    const CommandSet& commands_;
    GameController& controller_;
    BoardPresenter& presenter_;
    const Settings& settings_;
    GameReviewer reviewer_;
    Analyser analyser_;
    LossWatch lossWatch_;
    LinePlayer why_;
    std::optional<Point> previewed_;
};

}  // namespace gomoku
