#include "app/desktop/learn/practice_page.h"

#include <functional>

#include "app/control/coach/pattern_words.h"
#include "app/control/learn/attempt_words.h"
#include "app/desktop/board/board_view.h"
#include "app/desktop/coach/coach.h"

namespace gomoku {

PracticePage::PracticePage(Settings& settings, Notices& notices, QWidget* parent)
    : Page(*new BoardView, parent), presenter_(board(), shown_, settings, nullptr) {
    connect(&controller_, &GameController::gameReplaced, &board(), qOverload<>(&QWidget::setFocus));
    connect(&controller_, &GameController::failed, &notices, &Notices::showProblem);
}

AttemptCard::AttemptCard(Attempt& attempt) : attempt_(attempt) {
    setObjectName("attemptCard");
}

Choice AttemptCard::choice(const char* name, const QString& text, void (Attempt::*action)(),
                           bool isPrimary) const {
    return {name, text, std::bind_front(action, &attempt_), isPrimary};
}

std::vector<Choice> AttemptCard::choices(const std::vector<Choice>& onward) const {
    const Choice giveUp = choice("giveUp", tr("Give up"), &Attempt::giveUp);
    const Choice again = choice("solveAgain", tr("Do it again"), &Attempt::restart);
    const bool isDefence = attempt_.page().puzzle.goal == coach::Goal::Defend;
    std::vector<Choice> all;
    switch (attempt_.state()) {
    case Attempt::State::Idle: break;
    case Attempt::State::Judging:
    case Attempt::State::Solving: {
        const bool hasHint = attempt_.hintStep() != Attempt::HintStep::None;
        all = {choice("moreHelp", hasHint ? tr("Tell me more") : tr("Hint"), &Attempt::hint),
               giveUp};
        if (attempt_.hintStep() == Attempt::HintStep::Move) all.erase(all.begin());
        break;
    }
    case Attempt::State::Refuted:
        all = {choice("tryAnother", tr("Try another move"), &Attempt::takeBack, true), giveUp};
        if (attempt_.lastTry()->feedback.line.size() > 1)
            all.insert(all.begin() + 1,
                       choice("showRefutation", tr("Show why"), &Attempt::showRefutation));
        break;
    case Attempt::State::Solved:
    case Attempt::State::GivenUp:
        all = onward;
        all.push_back(again);
        if (isDefence)
            all.push_back(choice("showThreat", tr("Show the threat"), &Attempt::showThreat));
    }
    return all;
}

void AttemptCard::refresh(const std::vector<Choice>& onward, const QString& postscript) {
    const Attempt::State state = attempt_.state();
    if (state == Attempt::State::Idle) {
        hide();
        return;
    }
    const bool isOver = state == Attempt::State::Solved || state == Attempt::State::GivenUp;
    const bool isWrong =
        state == Attempt::State::Refuted && attempt_.lastTry()->feedback.isFailure();
    const Tone calm = state == Attempt::State::Solved ? Tone::Active : Tone::Plain;
    setTone(isWrong ? Tone::Problem : calm);
    const QString text =
        PatternWords::joined({AttemptWords::remark(attempt_), isOver ? postscript : QString()});
    ask(AttemptWords::heading(attempt_), text, choices(onward), 2);
}

namespace {

void markRefutation(const Attempt::Try& wrong, BoardPicture& picture) {
    picture.advice.badMove = wrong.move;
    if (wrong.feedback.kind != coach::Feedback::Kind::Loses || wrong.feedback.line.empty()) return;
    const Position after = coach::withStone(wrong.before, wrong.move);
    ringPattern(picture, coach::patternMadeBy(after, wrong.feedback.line.front()));
}

}  // namespace

SolvingPage::SolvingPage(Settings& settings, Notices& notices, QWidget* parent)
    : PracticePage(settings, notices, parent), attempt_(game()) {
    lineCard_ = new LineCard(presenter(), settings);
    presenter().addOverlay([this](BoardPicture& picture) {
        if (!lineCard_->isShowing()) draw(picture);
    });
    connect(&attempt_, &Attempt::changed, this, &SolvingPage::follow);
    connect(&attempt_, &Attempt::failed, &notices, &Notices::showProblem);
    connect(&attempt_, &Attempt::lineFound, this,
            [this](const Position& start, const std::vector<Point>& line) {
                lineCard_->play(start, line);
            });
    // Clicks are ignored until there is something to solve.
    presenter().setTool(BoardPresenter::Tool{[](Point /*point*/) {}, std::nullopt});
}

void SolvingPage::connectAttempt(QAction* undo, QAction* hint, QAction* giveUp) {
    connect(undo, &QAction::triggered, &attempt_, &Attempt::takeBack);
    connect(hint, &QAction::triggered, &attempt_, &Attempt::hint);
    connect(giveUp, &QAction::triggered, &attempt_, &Attempt::giveUp);
    const auto updateActions = [=, this] {
        undo->setEnabled(attempt_.canTakeBack());
        for (QAction* action : {hint, giveUp}) action->setEnabled(attempt_.canHelp());
    };
    connect(&attempt_, &Attempt::changed, this, updateActions);
    updateActions();
}

void SolvingPage::follow() {
    lineCard_->dismiss();
    const bool isSolving = attempt_.state() == Attempt::State::Solving;
    const auto ghost = isSolving ? std::optional(attempt_.position().turn()) : std::nullopt;
    presenter().setTool(BoardPresenter::Tool{[this](Point point) { choosePoint(point); }, ghost});
}

/// A click after a wrong move, or after giving up, starts another try.
void SolvingPage::choosePoint(Point point) {
    switch (attempt_.state()) {
    case Attempt::State::Refuted: attempt_.takeBack(); break;
    case Attempt::State::GivenUp:
        attempt_.restart();
        attempt_.play(point);
        break;
    default: attempt_.play(point);
    }
}

void SolvingPage::draw(BoardPicture& picture) const {
    const Attempt::State state = attempt_.state();
    if (state == Attempt::State::Refuted) markRefutation(*attempt_.lastTry(), picture);
    if (state == Attempt::State::Solved) {
        const coach::Pattern last =
            coach::patternMadeBy(attempt_.lastTry()->before, attempt_.lastTry()->move);
        if (last.kind == coach::Shape::FoulTrap) ringPattern(picture, last);
    }

    const auto told =
        state == Attempt::State::GivenUp ? Attempt::HintStep::Move : attempt_.hintStep();
    if (told < Attempt::HintStep::Where) return;
    const coach::Advice& advice = attempt_.advice();
    ringPattern(picture, advice.pattern);
    if (told == Attempt::HintStep::Move) {
        picture.hint = advice.move;
    } else if (advice.pattern.stonesOn(picture.board).empty()) {
        picture.allowedArea = coach::areaAround(advice.move, picture.board.size());
    }
}

}  // namespace gomoku
