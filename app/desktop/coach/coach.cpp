#include "app/desktop/coach/coach.h"

#include "app/desktop/board/rule_question.h"
#include "app/desktop/coach/board_marks.h"

namespace gomoku {

Coach::Coach(const Desk& desk, Analysis& analysis)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      reviewer_(desk.controller),
      analysis_(analysis),
      why_(new LineCard(desk.board, desk.settings)) {
    addCommands(desk);
    connect(&controller_, &CurrentGame::positionChanged, why_, &LineCard::dismiss);
    connect(&controller_, &CurrentGame::changed, this, &Coach::updateActions);
    connect(&reviewer_, &GameReviewer::changed, this, &Coach::updateActions);
    connect(&analysis_, &Analysis::changed, this, &Coach::updateActions);
    connect(&analysis_, &Analysis::consulted, why_, &LineCard::dismiss);
    connect(&controller_, &CurrentGame::modeChanged, why_, &LineCard::dismiss);
    connect(why_, &LineCard::started, this, &Coach::updateActions);
    connect(why_, &LineCard::dismissed, this, &Coach::updateActions);
    connect(&reviewer_, &GameReviewer::failed, &desk.notices, &Notices::showProblem);

    desk.board.addOverlay([this](BoardPicture& picture) { advise(picture); });
    updateActions();
}

void Coach::addCommands(const Desk& desk) {
    const MenuPlace reviewing{Menu::Analysis, 0};
    const auto review = [this] {
        stop();
        reviewer_.start();
        emit consulted();
    };
    add({"review", QT_TR_NOOP("Review the game"), reviewing, "F6", "review", QT_TR_NOOP("Review")},
        this, [desk, review] { RuleQuestion::whenAnswered(desk, review); });

    add({"stopAnalysis", QT_TR_NOOP("Stop"), MenuPlace{Menu::Analysis, 1}, "Esc"}, this,
        &Coach::stop);
}

void Coach::clearBoard() {
    why_->dismiss();
    analysis_.stop();
}

void Coach::stop() {
    clearBoard();
    reviewer_.cancel();
}

void Coach::showWhy() {
    const auto move = reviewer_.moveAtCursor();
    if (!move) return;
    analysis_.stop();
    why_->play(move->why.start, move->why.line);
}

void Coach::showLoss() {
    const auto move = reviewer_.moveAtCursor();
    if (!move || !move->verdict.allowed) return;
    analysis_.stop();
    why_->play(move->why.after, move->verdict.allowed->line);
}

void Coach::advise(BoardPicture& picture) const {
    if (controller_->mode() != Mode::Study || why_->isShowing() || analysis_.isActive()) return;
    const std::optional<JudgedMove> move = reviewer_.moveAtCursor();
    if (!move) return;
    markFault(picture, *move);
    markBetterMove(picture, move->verdict);
}

void Coach::updateActions() {
    enable({"review"}, reviewer_.canStart());
    // Otherwise Esc goes to the board.
    enable({"stopAnalysis"}, reviewer_.isRunning() || analysis_.isActive() || why_->isShowing());
}

}  // namespace gomoku
