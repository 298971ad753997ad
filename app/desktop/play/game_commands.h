#pragma once

#include <QObject>

#include "app/control/base/settings.h"
#include "app/control/game_controller.h"
#include "app/control/play/scoreboard.h"
#include "app/desktop/look/command_set.h"

namespace gomoku {

/// The Game menu.
class GameCommands : public QObject {
    Q_OBJECT

public:
    GameCommands(const CommandSet& commands, GameController& controller, Settings& settings,
                 const Scoreboard& scoreboard, QWidget* window);

    /// A new game with the same rules and players, the computer being at `level` if that is given.
    void playAgain(std::optional<int> level);

private:
    void askForNewGame();
    void askToPlayFromHere();
    void applyThinkingTime();
    void updateActions();

    const CommandSet& commands_;
    GameController& controller_;
    Settings& settings_;
    const Scoreboard& scoreboard_;
    QWidget* window_;
};

}  // namespace gomoku
