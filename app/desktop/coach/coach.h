#pragma once

#include "app/control/coach/game_reviewer.h"
#include "app/control/coach/judged_move.h"
#include "app/desktop/analysis/analysis.h"
#include "app/desktop/board/board_presenter.h"
#include "app/desktop/board/rule_question.h"
#include "app/desktop/coach/line_card.h"
#include "app/desktop/look/commands.h"
#include "app/desktop/look/notices.h"
#include "app/render/board_picture.h"

namespace gomoku {

/// Rings those stones of `pattern` that are on the picture's board.
void ringPattern(BoardPicture& picture, const coach::Pattern& pattern);

/// Marks what the reason for a verdict speaks of: the move, the shape, and where the other side
/// strikes.
void markFault(BoardPicture& picture, const JudgedMove& judged);

/// Marks the move that should have been played, if the verdict names one.
void markBetterMove(BoardPicture& picture, const coach::Verdict& verdict);

/// The Review command and its results on the board. It owns the `GameReviewer`, and marks the
/// verdict on the move at the cursor, except while an analysis or a line is on the board.
/// `ReviewPanel` shows the same results in words.
class Coach : public CommandGroup {
    Q_OBJECT

public:
    Coach(CurrentGame& controller, BoardPresenter& board, Settings& settings, Notices& notices,
          const RuleQuestion& ruleQuestion, Analysis& analysis, QWidget* parent);

    QAction* const reviewAction =
        add({"review", QT_TR_NOOP("Review the game"), "F6", "review", QT_TR_NOOP("Review")});
    QAction* const stopAnalysisAction = add({"stopAnalysis", QT_TR_NOOP("Stop"), "Esc"});

    [[nodiscard]] GameReviewer& reviewer() { return reviewer_; }

    /// The card that plays a line. `ReviewPanel` puts it in its layout, and so owns it.
    [[nodiscard]] LineCard& lineCard() const { return *lineCard_; }

    /// Plays out why the move at the cursor was bad.
    void showWhy();
    /// Plays out the opponent's win, after a move that both missed a win and lost.
    void showLoss();

    /// Ends any analysis, and takes its findings off the board. A review goes on.
    void clearBoard();

signals:
    /// The user has started a review, so the Review tab should come to the front.
    void panelRequested();

private:
    void connectCommands(const RuleQuestion& ruleQuestion);
    void stop();
    void drawMarks(BoardPicture& picture) const;
    void updateActions();

    CurrentGame& controller_;
    GameReviewer reviewer_;
    Analysis& analysis_;
    LineCard* lineCard_;
};

}  // namespace gomoku
