#pragma once

#include "app/desktop/board/activity.h"

namespace gomoku {

/// Saving the record, and the questions that a save may lead to.
class SaveCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit SaveCommands(const Desk& desk);

    /// `then` is called once the record has been saved, and never if the user gives up on the way.
    void save(const GameFiles::Then& then);

private:
    void askToSaveAs(const GameFiles::Then& then);
    void askAboutOutsideChange();

    const CurrentGame& controller_;
    GameFiles& files_;
};

}  // namespace gomoku
