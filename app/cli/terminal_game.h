#pragma once

#include <QCoreApplication>

#include "app/cli/console.h"
#include "app/control/game_controller.h"

namespace gomoku::cli {

/// A game typed at a prompt. It ends with the game, at "quit", or at the end of the input.
class TerminalGame {
    Q_DECLARE_TR_FUNCTIONS(TerminalGame)

public:
    TerminalGame(const Console& console, const GameSetup& setup, std::chrono::milliseconds thinkingTime);

    void run();

private:
    void awaitComputer();
    void showBoard();
    void showHelp() const;

    /// False for "quit".
    bool obey(const QString& line);
    [[nodiscard]] bool obeyOpening(const QString& line);
    void prompt() const;
    void changeSeat(Colour colour, const QString& code);

    const Console& console_;
    GameController controller_;
    bool boardIsStale_ = true;
};

}  // namespace gomoku::cli
