#include "app/desktop/learn/practice_activity.h"

namespace gomoku {

PracticeActivity::PracticeActivity(const Desk& desk)
    : Activity(desk.commands, *new BoardView), presenter_(board(), shown_, desk.settings, nullptr) {
    connect(&controller_, &GameController::gameReplaced, &board(), qOverload<>(&QWidget::setFocus));
    connect(&controller_, &GameController::failed, &desk.notices, &Notices::showProblem);
}

}  // namespace gomoku
