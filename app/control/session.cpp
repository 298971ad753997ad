#include "app/control/session.h"

#include <QFileInfo>

#include "app/control/session_state.h"

namespace gomoku {
namespace {

/// A kept game up to this size is back before the window shows.
constexpr qint64 instantBytes = 1 << 19;

}  // namespace

Session::Session(GameController& controller, const Folders& folders, QObject* parent)
    : QObject(parent),
      controller_(controller),
      folders_(folders),
      scoreKeeper_(controller.live(), folders.scoreboard()),
      recovery_(folders, controller.document(), [this] { return SessionState::of(controller_).toJson(); }),
      files_(controller, reader_, folders) {
    connect(&controller, &GameController::aboutToReplaceGame, &recovery_, &Recovery::fileDocument);
    connect(&controller, &GameController::changed, this, &Session::noteChange);
    connect(&controller.clock(), &GameClock::ticked, this, &Session::noteChange);
    connect(&reader_, &RecordReader::busyChanged, this, [this](bool isBusy) {
        if (!isBusy) isResuming_ = false;
    });
    connect(&scoreKeeper_, &ScoreKeeper::changed, this, &Session::scoreboardChanged);
    connect(&scoreKeeper_, &ScoreKeeper::failed, this, &Session::failed);
    connect(&recovery_, &Recovery::failed, this, &Session::failed);
    connect(&recovery_, &Recovery::recovered, this, &Session::recovered);
    connect(&files_, &GameFiles::failed, this, &Session::failed);
}

Session::~Session() {
    blockSignals(true);
    files_.blockSignals(true);
    flush();
}

bool Session::flush() {
    files_.finishSaving();
    if (controller_.clock().running()) noteChange();
    return recovery_.flush();
}

void Session::noteChange() {
    // A move made while the last game is still on its way back starts a new game.
    if (isResuming_ && controller_.document().isEdited()) reader_.cancel();
    // Until then, the empty board that stands in for it must not replace it on disk.
    if (!isResuming_) recovery_.schedule();
}

void Session::resume(const GameSetup& fallback) {
    const Recovery::Remains& remains = recovery_.remains();
    for (const QString& problem : {remains.problem, scoreboard().loadProblem()}) {
        if (!problem.isEmpty()) emit failed(problem);
    }
    if (remains.path.isEmpty()) {
        controller_.newGame(fallback);
        return;
    }
    const auto read = [this](const Opening::Watch& watch) { return recovery_.readRemains(watch); };
    reader_.start(read, [this, fallback](Result<Opened> opened) {
        if (opened) {
            takeUpRemains(std::move(*opened));
        } else {
            emit failed(opened.error());
            controller_.newGame(fallback);
        }
    });
    isResuming_ = true;
    // What was kept as changes is small, but the file that they apply to is not.
    const bool needsSource = remains.state["source"]["fingerprint"].isString();
    const qint64 sourceBytes = needsSource ? QFileInfo(remains.state["source"]["path"].toString()).size() : 0;
    if (QFileInfo(remains.path).size() + sourceBytes < instantBytes) reader_.finish();
}

void Session::takeUpRemains(Opened opened) {
    SessionState state = SessionState::ofJson(recovery_.remains().state);
    if (!recovery_.isStateCurrent()) state = state.caughtUpWith(opened.record);
    Game game(std::move(opened.record));
    game.follow(state.lineRoute);
    game.follow(state.route);

    recovery_.noteResumed();
    controller_.openDocument(Document(std::move(game), std::move(opened.origin)), state.play, state.mode);
    // Nobody's time runs before they have said that they are back.
    if (controller_.live().newest() != NodeId::Root) controller_.setPaused(true);
    for (const QString& remark : opened.remarks) emit failed(remark);
}

}  // namespace gomoku
