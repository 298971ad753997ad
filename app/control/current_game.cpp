#include "app/control/current_game.h"

#include <QMetaMethod>

namespace gomoku {

void CurrentGame::follow(GameController& controller) {
    controller_ = &controller;
    const QMetaObject& relayed = GameSignals::staticMetaObject;
    for (int index = relayed.methodOffset(); index < relayed.methodCount(); ++index)
        connect(controller_, relayed.method(index), this, relayed.method(index));
}

void CurrentGame::switchTo(GameController& next, const std::function<void()>& whileSwitching) {
    emit aboutToReplaceGame();
    controller_->disconnect(this);
    controller_->suspend();
    follow(next);
    whileSwitching();
    emit gameReplaced();
    next.resume();
}

}  // namespace gomoku
