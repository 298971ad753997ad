#pragma once

#include "app/control/coach/retry_judge.h"
#include "app/desktop/coach/coach_card.h"
#include "app/desktop/coach/line_card.h"
#include "app/desktop/learn/practice_activity.h"

namespace gomoku {

/// Playing the computer from just before a move of the user's game, until the coach has a verdict.
/// The command `tryAgain` starts it.
class RetryActivity : public PracticeActivity {
    Q_OBJECT

public:
    explicit RetryActivity(const Desk& desk);

    [[nodiscard]] std::vector<Tool> tools() const override {
        return {{"newGame"}, {"retryUndo"}, {"retryHint"}};
    }

    /// Nobody thinks in Study.
    void leave() override { game().setMode(Mode::Study); }

private:
    struct Report {
        QString heading;
        QString text;
    };

    void startBeforeMoveOf(const GameController& reviewed);
    void goBack();
    void startOver();
    void refresh();
    [[nodiscard]] Report report() const;
    [[nodiscard]] Report task() const;
    [[nodiscard]] Report reportOfEnd(const Outcome& outcome) const;

    const Settings& settings_;
    RetryJudge judge_;
    CoachCard* card_ = new CoachCard;
    LineCard* line_;
    std::optional<JudgedMove> reviewed_;
    /// If the position is lost: the last move at which it could be saved, and that move's number.
    std::optional<std::pair<JudgedMove, int>> lastChance_;
    Player opponent_;
};

}  // namespace gomoku
