#pragma once

#include "app/desktop/learn/practice_activity.h"
#include "app/desktop/look/choice_card.h"

namespace gomoku {

/// Playing the computer from just before a move of the user's game. The command `tryAgain` starts it.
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
    void startBeforeMoveOf(const Game& reviewed);
    void startOver();
    void refresh();

    const Settings& settings_;
    ChoiceCard* card_ = new ChoiceCard;
    Position start_;
    Player opponent_;
};

}  // namespace gomoku
