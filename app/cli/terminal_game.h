#pragma once

#include <QCoreApplication>

#include "app/cli/console.h"
#include "app/control/game/hints.h"

namespace gomoku::cli {

/// A game typed at a prompt. It ends with the game, at "quit", or at the end of the input.
class TerminalGame : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TerminalGame)

public:
    /// `controller` must outlive it.
    TerminalGame(const Console& console, GameController& controller);

    void run();

    // The steps of `run`, for a loop that has more to wait for than the keyboard.

    /// As `handle` takes it: half-width, in lower case, and with single spaces.
    [[nodiscard]] static QString tidied(const std::string& line);
    /// Whether it is something that only the seat to act can do.
    [[nodiscard]] static bool needsTurn(const QString& line);
    /// False for "quit".
    bool handle(const QString& line);
    void prompt() const;

private:
    void awaitComputer();
    void showBoard();
    void showHelp() const;

    [[nodiscard]] bool handleOpening(const QString& line);
    void changeSeat(Colour colour, const QString& code);

    const Console& console_;
    GameController& controller_;
    CurrentGame current_{controller_};
    Hints hints_{current_};
    bool boardIsStale_ = true;
};

}  // namespace gomoku::cli
