#include "app/desktop/learn/solving_activity.h"

#include "app/desktop/coach/board_marks.h"

namespace gomoku {
namespace {

void markRefutation(const Attempt::Try& wrong, BoardPicture& picture) {
    picture.advice.badMove = wrong.move;
    if (wrong.feedback.kind != coach::Feedback::Kind::Loses || wrong.feedback.line.empty()) return;
    const Position after = coach::withStone(wrong.before, wrong.move);
    ringPattern(picture, coach::patternMadeBy(after, wrong.feedback.line.front()));
}

}  // namespace

SolvingActivity::SolvingActivity(const Desk& desk) : PracticeActivity(desk), attempt_(game()) {
    lineCard_ = new LineCard(presenter(), desk.settings);
    presenter().addOverlay([this](BoardPicture& picture) {
        if (!lineCard_->isShowing()) draw(picture);
    });
    connect(&attempt_, &Attempt::changed, this, &SolvingActivity::follow);
    connect(&attempt_, &Attempt::failed, &desk.notices, &Notices::showProblem);
    connect(&attempt_, &Attempt::lineFound, this,
            [this](const Position& start, const std::vector<Point>& line) {
                lineCard_->play(start, line);
            });
    // So that a click is no move before there is anything to solve.
    presenter().setTool(BoardPresenter::Tool{[](Point /*point*/) {}, std::nullopt});
}

void SolvingActivity::follow() {
    lineCard_->dismiss();
    const bool isSolving = attempt_.state() == Attempt::State::Solving;
    const auto ghost = isSolving ? std::optional(attempt_.position().turn()) : std::nullopt;
    presenter().setTool(BoardPresenter::Tool{[this](Point point) { choosePoint(point); }, ghost});
}

/// After a wrong move or the solution, whoever reaches for the board wants another try.
void SolvingActivity::choosePoint(Point point) {
    switch (attempt_.state()) {
    case Attempt::State::Refuted: attempt_.takeBack(); break;
    case Attempt::State::GivenUp:
        attempt_.restart();
        attempt_.play(point);
        break;
    default: attempt_.play(point);
    }
}

void SolvingActivity::draw(BoardPicture& picture) const {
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
