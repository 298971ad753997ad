#pragma once

#include <QObject>
#include <QPointer>

#include "app/control/play/live_game.h"
#include "app/control/play/scoreboard.h"

namespace gomoku {

/// Puts the results of games between a person and a level on the scoreboard.
class ScoreKeeper : public QObject {
    Q_OBJECT

public:
    explicit ScoreKeeper(const QString& path) : scoreboard_(path) {}

    /// In place of the game that it watched before.
    void watch(const LiveGame& game);

    [[nodiscard]] const Scoreboard& scoreboard() const { return scoreboard_; }

signals:
    void changed();
    void failed(const QString& message);

private:
    using Entry = Result<> (Scoreboard::*)(int level, Scoreboard::GameResult result);

    void enter(Entry entry, const Position& end);

    QPointer<const LiveGame> game_;
    Scoreboard scoreboard_;
};

}  // namespace gomoku
