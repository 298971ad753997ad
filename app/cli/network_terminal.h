#pragma once

#include <QCoreApplication>

#include "app/cli/console.h"
#include "app/cli/terminal_game.h"
#include "app/control/network/guest.h"

namespace gomoku::cli {

/// A network game at a prompt, for its host or a guest. The other side may speak at any time, and
/// so may the keyboard. It ends at "quit", or when the input has ended and so has all that can
/// happen without it.
class NetworkTerminal : public QObject {
    Q_DECLARE_TR_FUNCTIONS(NetworkTerminal)

public:
    /// `guest` is null for the host. Both must outlive it.
    NetworkTerminal(const Console& console, GameController& controller, const Guest* guest);

    /// Gives the exit status.
    [[nodiscard]] int run();

private:
    [[nodiscard]] bool isConnected() const {
        return guest_ == nullptr || guest_->status() == Guest::Status::Connected;
    }
    [[nodiscard]] bool isOwnTurn() const;
    [[nodiscard]] bool isAsked() const;
    [[nodiscard]] bool hasToWait(const QString& line) const;
    [[nodiscard]] bool needsInput() const;
    [[nodiscard]] QStringList standing() const;

    void report();
    void say(const QString& line);
    void showHelp();
    void save(const QString& path);
    /// False for "quit".
    [[nodiscard]] bool handle(const std::string& typed);
    [[nodiscard]] bool handleRequest(const QString& line);

    const Console& console_;
    GameController& controller_;
    const LiveGame& live_;
    const Guest* guest_;
    bool isPromptOpen_ = false;
    TerminalGame game_;
    LineReader reader_;
    /// A script's moves wait for their turn. A person's are refused, so that a slip is not played
    /// later.
    bool isScripted_;

    Rules rulesSaid_;
    bool isBoardStale_ = true;
    bool isPromptDue_ = true;
    QStringList standingSaid_;
};

}  // namespace gomoku::cli
