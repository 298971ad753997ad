#include "app/control/session.h"

namespace gomoku {

Session::Session(const Folders& folders, const GameController::Options& options)
    : folders_(folders),
      scoreKeeper_(folders.scoreboard()),
      workspace_(reader_, folders, options),
      files_(workspace_, reader_, folders) {
    const auto keepScore = [this] { scoreKeeper_.watch(workspace_.currentGame()->live()); };
    keepScore();
    connect(&workspace_.currentGame(), &CurrentGame::gameReplaced, this, keepScore);
    connect(&scoreKeeper_, &ScoreKeeper::changed, this, &Session::scoreboardChanged);
    connect(&scoreKeeper_, &ScoreKeeper::failed, this, &Session::failed);
    connect(&workspace_, &Workspace::failed, this, &Session::failed);
    connect(&files_, &GameFiles::failed, this, &Session::failed);
}

Session::~Session() {
    workspace_.blockSignals(true);
    files_.blockSignals(true);
    flush();
}

bool Session::flush() {
    files_.finishSaving();
    return workspace_.flush();
}

void Session::resume(const GameSetup& fallback) {
    if (!scoreboard().loadProblem().isEmpty()) emit failed(scoreboard().loadProblem());
    workspace_.resume(fallback);
}

}  // namespace gomoku
