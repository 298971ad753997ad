#pragma once

#include <QObject>

#include "app/control/game_controller.h"
#include "app/control/play/scoreboard.h"

namespace gomoku {

/// Puts a game on the scoreboard when it ends, once, if one person played all of it against one level.
class ScoreKeeper : public QObject {
    Q_OBJECT

public:
    ScoreKeeper(const GameController& controller, const QString& path);

    [[nodiscard]] const Scoreboard& scoreboard() const { return scoreboard_; }

    /// Whether the game on the board has been counted already, or is not to be.
    [[nodiscard]] bool isDone() const { return isDone_; }

    /// For a game that has just come on the board. It `hasBegun` if it was played here before.
    void takeUp(bool isDone, bool hasBegun);

signals:
    void changed();
    void failed(const QString& message);

private:
    void followGame();
    void count();

    const GameController& controller_;
    Scoreboard scoreboard_;
    Players players_;
    std::uint64_t revision_;
    bool hasBegun_ = false;
    bool isDone_ = false;
};

}  // namespace gomoku
