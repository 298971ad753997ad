#pragma once

#include "app/control/game/game_controller.h"

namespace gomoku {

/// The controller of the tab that is in front. Each tab has its own, but the window has one set of
/// views, so they connect to this once, and reach the controller through `->`. To them a switch of
/// tabs is a game that has been replaced.
class CurrentGame : public GameSignals {
    Q_OBJECT

public:
    explicit CurrentGame(GameController& controller) { follow(controller); }

    [[nodiscard]] GameController* operator->() { return controller_; }
    [[nodiscard]] const GameController* operator->() const { return controller_; }
    [[nodiscard]] GameController& operator*() { return *controller_; }
    [[nodiscard]] const GameController& operator*() const { return *controller_; }

    /// Suspends the controller that is in front, and resumes `next`. `whileSwitching` is called in
    /// between, when the views have let go of the one and not yet heard of the other.
    void switchTo(GameController& next, const std::function<void()>& whileSwitching);

private:
    void follow(GameController& controller);

    GameController* controller_ = nullptr;
};

}  // namespace gomoku
