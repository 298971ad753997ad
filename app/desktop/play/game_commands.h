#pragma once

#include "app/desktop/board/activity.h"

namespace gomoku {

/// Starting a game, and what a player does in one besides placing stones.
class GameCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit GameCommands(const Desk& desk);

    /// A new game with the same rules and players, the computer being at `level` if that is given.
    void playAgain(std::optional<int> level);

private:
    void askForNewGame();
    void askToPlayFromHere();
    void applyThinkingTime();
    void updateActions();

    CurrentGame& controller_;
    Workspace& workspace_;
    Settings& settings_;
    const Scoreboard& scoreboard_;
};

}  // namespace gomoku
