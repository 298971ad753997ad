#pragma once

#include <QObject>

#include "app/control/play/live_game.h"
#include "app/control/play/scoreboard.h"

namespace gomoku {

/// Puts the results of games between a person and a level on the scoreboard.
class ScoreKeeper : public QObject {
    Q_OBJECT

public:
    ScoreKeeper(const LiveGame& game, const QString& path);

    [[nodiscard]] const Scoreboard& scoreboard() const { return scoreboard_; }

signals:
    void changed();
    void failed(const QString& message);

private:
    using Entry = Result<> (Scoreboard::*)(int level, Scoreboard::GameResult result);

    void enter(Entry entry, const Position& end);

    const LiveGame& game_;
    Scoreboard scoreboard_;
};

}  // namespace gomoku
