#pragma once

#include "app/desktop/board/activity.h"

namespace gomoku {

/// An activity with a board and a game of its own, so that the user's game stays as it is.
class PracticeActivity : public Activity {
    Q_OBJECT

public:
    [[nodiscard]] const GameController& controller() const { return controller_; }

protected:
    explicit PracticeActivity(const Desk& desk);

    [[nodiscard]] GameController& game() { return controller_; }
    [[nodiscard]] CurrentGame& shown() { return shown_; }
    [[nodiscard]] BoardPresenter& presenter() { return presenter_; }

private:
    GameController controller_;
    CurrentGame shown_{controller_};
    BoardPresenter presenter_;
};

}  // namespace gomoku
