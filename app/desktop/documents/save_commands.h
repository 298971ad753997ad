#pragma once

#include "app/desktop/board/activity.h"

namespace gomoku {

/// Saving the record, and the questions that a save may lead to.
class SaveCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit SaveCommands(const Desk& desk);

private:
    void askToSaveAs();
    void askAboutOutsideChange();

    const GameController& controller_;
    GameFiles& files_;
};

}  // namespace gomoku
