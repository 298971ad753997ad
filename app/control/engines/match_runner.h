#pragma once

#include <QObject>

#include "app/control/base/worker.h"
#include "app/control/engines/match_setup.h"

namespace gomoku {

/// Plays a match off the GUI thread, saves each game as it ends, and tells how it goes.
class MatchRunner : public QObject {
    Q_OBJECT

public:
    MatchRunner() { connect(&worker_, &Worker::failed, this, &MatchRunner::ended); }

    [[nodiscard]] bool isRunning() const { return worker_.isBusy(); }

    /// The games go into the file `path`, whose folder is made if it is missing.
    void start(const MatchSetup& setup, const QString& path, const std::shared_ptr<EngineLog>& log);

    /// The game in progress is dropped.
    void stop() { worker_.hurry(); }

signals:
    void moved(const gomoku::match::PlayedGame& game, const gomoku::Position& position);
    void gameEnded(const gomoku::match::PlayedGame& game, const gomoku::match::Standing& standing);
    /// `problem` is empty unless a game could not be played or saved.
    void ended(const QString& problem);

private:
    Worker worker_;
};

}  // namespace gomoku
