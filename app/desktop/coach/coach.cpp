#include "app/desktop/coach/coach.h"

namespace gomoku {

namespace {

void putBadge(BoardPicture& picture, const BoardPicture::Badge& badge) {
    if (!picture.board.isEmpty(badge.point)) return;
    const auto isThere = [&](const BoardPicture::Badge& other) {
        return other.point == badge.point;
    };
    std::erase_if(picture.advice.badges, isThere);
    picture.advice.badges.push_back(badge);
}

}  // namespace

void ringPattern(BoardPicture& picture, const coach::Pattern& pattern) {
    for (Row row : pattern.rows) {
        std::erase_if(row, [&](Point point) { return picture.board.isEmpty(point); });
        if (!row.empty()) picture.advice.threatRows.push_back(std::move(row));
    }
}

void markFault(BoardPicture& picture, const JudgedMove& judged) {
    const coach::Explanation& why = judged.why;
    if (why.fault && judged.move.isPlace()) picture.advice.badMove = judged.move.point();
    if (why.fault != coach::MistakeKind::Foul) ringPattern(picture, why.pattern);
    const bool isOthersWin = !why.pattern.isNone() && !judged.verdict.isLineInstead();
    if (isOthersWin && !why.line.empty()) putBadge(picture, {why.line.front(), "!"});
    if (judged.verdict.allowed) putBadge(picture, {judged.verdict.allowed->line.front(), "!"});
}

void markBetterMove(BoardPicture& picture, const coach::Verdict& verdict) {
    const bool isNamed = verdict.isBad() || verdict.isLineInstead() ||
                         verdict.reason == coach::Verdict::Reason::DeepLoss;
    if (isNamed && verdict.best) putBadge(picture, {*verdict.best, "✓", true});
}

Coach::Coach(CurrentGame& controller, BoardPresenter& board, Settings& settings, Notices& notices,
             const RuleQuestion& ruleQuestion, Analysis& analysis, QWidget* parent)
    : CommandGroup(&board.view(), parent),
      controller_(controller),
      reviewer_(controller),
      analysis_(analysis),
      lineCard_(new LineCard(board, settings)) {
    connectCommands(ruleQuestion);
    connect(&controller_, &CurrentGame::positionChanged, lineCard_, &LineCard::dismiss);
    controller_.onAnyOf({&GameSignals::recordChanged, &GameSignals::positionChanged,
                         &GameSignals::helpAllowedChanged},
                        this, [this] { updateActions(); });
    connect(&reviewer_, &GameReviewer::changed, this, &Coach::updateActions);
    connect(&analysis_, &Analysis::changed, this, &Coach::updateActions);
    connect(&analysis_, &Analysis::panelRequested, lineCard_, &LineCard::dismiss);
    connect(&controller_, &CurrentGame::modeChanged, lineCard_, &LineCard::dismiss);
    connect(lineCard_, &LineCard::started, this, &Coach::updateActions);
    connect(lineCard_, &LineCard::dismissed, this, &Coach::updateActions);
    connect(&reviewer_, &GameReviewer::failed, &notices, &Notices::showProblem);

    board.addOverlay([this](BoardPicture& picture) { drawMarks(picture); });
    updateActions();
}

void Coach::connectCommands(const RuleQuestion& ruleQuestion) {
    const auto review = [this] {
        stop();
        reviewer_.start();
        emit panelRequested();
    };
    connect(reviewAction, &QAction::triggered, this,
            [&ruleQuestion, review] { ruleQuestion.whenAnswered(review); });

    connect(stopAnalysisAction, &QAction::triggered, this, &Coach::stop);
}

void Coach::clearBoard() {
    lineCard_->dismiss();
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
    lineCard_->play(move->why.start, move->why.line);
}

void Coach::showLoss() {
    const auto move = reviewer_.moveAtCursor();
    if (!move || !move->verdict.allowed) return;
    analysis_.stop();
    lineCard_->play(move->why.after, move->verdict.allowed->line);
}

void Coach::drawMarks(BoardPicture& picture) const {
    if (controller_->mode() != Mode::Study || lineCard_->isShowing() || analysis_.isActive())
        return;
    const std::optional<JudgedMove> move = reviewer_.moveAtCursor();
    if (!move) return;
    markFault(picture, *move);
    markBetterMove(picture, move->verdict);
}

void Coach::updateActions() {
    reviewAction->setEnabled(reviewer_.canStart());
    // Stop is disabled when there is nothing to stop, so that Esc reaches the board.
    stopAnalysisAction->setEnabled(reviewer_.isRunning() || analysis_.isActive() ||
                                   lineCard_->isShowing());
}

}  // namespace gomoku
