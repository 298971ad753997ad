#include "app/desktop/study/coach.h"

#include "app/control/play/coach_words.h"

namespace gomoku {

using Task = Analyser::Task;

Coach::Coach(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      presenter_(desk.board),
      reviewer_(desk.controller),
      analyser_(desk.controller),
      why_(desk.settings) {
    addCommands();
    connect(&controller_, &GameController::positionChanged, &why_, &LinePlayer::clear);
    connect(&controller_, &GameController::changed, this, &Coach::updateActions);
    connect(&reviewer_, &GameReviewer::changed, this, &Coach::updateActions);
    connect(&analyser_, &Analyser::changed, this, &Coach::updateActions);
    connect(&why_, &LinePlayer::changed, this, &Coach::updateActions);
    connect(&reviewer_, &GameReviewer::failed, &desk.notices, &Notices::showProblem);
    connect(&analyser_, &Analyser::failed, &desk.notices, &Notices::showProblem);

    presenter_.addOverlay([this](BoardPicture& picture) { advise(picture); });
    connect(&analyser_, &Analyser::changed, &presenter_, &BoardPresenter::redraw);
    connect(&why_, &LinePlayer::changed, &presenter_, &BoardPresenter::redraw);
    connect(&presenter_.view(), &BoardView::pointHovered, this, &Coach::preview);
    updateActions();
}

void Coach::addCommands() {
    const MenuPlace reviewing{Menu::Analysis, 0};
    add({"review", QT_TR_NOOP("Review the game"), reviewing, "F6", "review", QT_TR_NOOP("Review")}, this,
        [this] {
            stop();
            reviewer_.start();
            emit consulted();
        });

    constexpr MenuPlace place{Menu::Analysis, 1};
    const auto addTask = [this](const Command& description, Task task) {
        QAction& action = add(description, this, [this, task](bool on) {
            why_.clear();
            analyser_.start(on ? task : Task::None);
            if (on) emit consulted();
        });
        action.setCheckable(true);
    };
    addTask({"bestMoves", QT_TR_NOOP("Live analysis"), place, "F7", nullptr, QT_TR_NOOP("Best moves")},
            Task::BestMoves);
    addTask({"findWin", QT_TR_NOOP("Find a forced win"), place, "F8", nullptr, QT_TR_NOOP("Forced win")},
            Task::ForcedWin);
    addTask({"defences", QT_TR_NOOP("Show defences"), place, "F9", nullptr, QT_TR_NOOP("Defences")},
            Task::Defences);
    add({"stopAnalysis", QT_TR_NOOP("Stop"), place, "Esc"}, this, &Coach::stop);
}

void Coach::clearBoard() {
    why_.clear();
    analyser_.start(Task::None);
}

void Coach::stop() {
    clearBoard();
    reviewer_.cancel();
}

void Coach::showWhy() {
    const auto move = reviewer_.moveAtCursor();
    if (!move) return;
    analyser_.start(Task::None);
    const bool isInstead = move->verdict.reason == coach::Verdict::Reason::MissesWin;
    why_.play(move->verdict.line, isInstead ? move->verdict.mover : opponent(move->verdict.mover));
}

void Coach::preview(std::optional<Point> point) {
    if (point == previewed_) return;
    previewed_ = point;
    if (analyser_.task() == Task::BestMoves) presenter_.redraw();
}

void Coach::advise(BoardPicture& picture) const {
    const Position& position = controller_.position();
    if (controller_.mode() != Mode::Study || !engine::canPlay(position.rules())) return;
    if (const auto move = reviewer_.moveAtCursor(); move && move->verdict.isBad()) {
        picture.advice.badMove = position.lastStone();
        if (why_.isShowing() && move->verdict.reason == coach::Verdict::Reason::MissesWin &&
            picture.lastStone) {
            picture.board.set(*picture.lastStone, std::nullopt);
            picture.lastStone.reset();
            picture.winningRows.clear();
            picture.foulRows.clear();
        }
    }
    if (why_.isShowing()) picture.advice.ghostStones = why_.stones();
    addFindings(picture.advice);
    if (!picture.advice.ghostStones.empty()) {
        picture.numbers.clear();
        picture.nextMoves.clear();
    }
}

void Coach::addFindings(BoardPicture::Advice& advice) const {
    const Analyser::Findings& findings = analyser_.findings();
    const Colour mover = controller_.position().turn();
    if (findings.win) advice.ghostStones = BoardPicture::alternating(findings.win->line, mover);
    for (const Point point : findings.defences.points) advice.badges.push_back({point, "✓", true});
    for (const Point point : findings.defences.unclear) advice.badges.push_back({point, "?"});
    for (const engine::ScoredLine& line : findings.bestMoves.lines) {
        if (line.moves.front() == previewed_) {
            advice = {.ghostStones = BoardPicture::alternating(line.moves, mover)};
            return;
        }
        advice.badges.push_back(
            {line.moves.front(), CoachWords::briefScore(line.score), advice.badges.empty()});
    }
}

void Coach::updateActions() {
    enable({"review"}, reviewer_.canStart());
    const auto show = [this](const char* name, Task task) {
        command(name).setChecked(analyser_.task() == task);
        enable({name}, analyser_.canStart() || analyser_.task() == task);
    };
    show("bestMoves", Task::BestMoves);
    show("findWin", Task::ForcedWin);
    show("defences", Task::Defences);
    // Otherwise Esc goes to the board.
    enable({"stopAnalysis"}, reviewer_.isRunning() || analyser_.task() != Task::None || why_.isShowing());
}

}  // namespace gomoku
