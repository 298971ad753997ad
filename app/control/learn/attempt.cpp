#include "app/control/learn/attempt.h"

#include "core/coach/narration.h"

namespace gomoku {
namespace {

std::vector<Point> wayOn(const course::Page& page, const Position& position,
                         const std::stop_token& stop) {
    const bool isPuzzle = page.task == course::Page::Task::Solve;
    return isPuzzle ? coach::solutionFrom(page.puzzle, position, stop) : page.puzzle.solution;
}

std::optional<coach::Advice> adviceFor(const course::Page& page, const Position& position,
                                       const std::stop_token& stop) {
    const std::vector<Point> line = wayOn(page, position, stop);
    if (line.empty()) return std::nullopt;
    if (page.task != course::Page::Task::Solve)
        return coach::Advice{.move = line.front(), .outlook = {.line = line}};
    const std::optional<Outcome> end = coach::withStones(position, line).outcome();
    const bool wins = end && end->winner == position.turn();
    coach::Judge judge(stop);
    return coach::adviceOn(judge, position,
                           {wins ? engine::winIn(static_cast<int>(line.size())) : 0, line});
}

}  // namespace

Attempt::Attempt(GameController& controller) : controller_(controller) {
    connect(&worker_, &Worker::failed, this, [this](const QString& message) {
        if (state_ == State::Judging) takeBack();
        emit failed(message);
    });
}

std::optional<Point> Attempt::firstMove() const {
    const std::vector<Action> history = controller_.game().history();
    return history.empty() ? std::nullopt : std::optional(history.front().point());
}

void Attempt::start(course::Page page) {
    page_ = std::move(page);
    outcome_.reset();
    restart();
}

void Attempt::restart() {
    // The board is drawn as the game is replaced, and must find nothing of the last try.
    state_ = State::Idle;
    lastTry_.reset();
    hintStep_ = HintStep::None;
    controller_.open(Document(Game(Record::ofPosition(page_.puzzle.position))), {}, Mode::Play);
    enter(page_.isExercise() ? State::Solving : State::Idle);
}

void Attempt::putAway() {
    if (state_ == State::Judging) takeBack();
    worker_.cancel();
}

void Attempt::enter(State state) {
    worker_.cancel();
    state_ = state;
    hintStep_ = HintStep::None;
    foundNoHelp_ = false;
    emit changed();
}

/// Only the first outcome counts: a puzzle that was failed is not solved by trying again at once.
void Attempt::decide(bool isSolvedAlone) {
    if (outcome_) return;
    outcome_ = isSolvedAlone;
    emit decided(isSolvedAlone);
}

void Attempt::play(Point point) {
    if (state_ != State::Solving) return;
    const Position before = position();
    controller_.place(point);
    if (position().board() == before.board()) return;
    lastTry_ = {before, point};
    enter(State::Judging);
    worker_.start([page = page_, before, point](
                      const std::stop_token& stop) { return page.checkMove(before, point, stop); },
                  [this](const coach::Feedback& feedback) { answer(feedback); });
}

void Attempt::answer(const coach::Feedback& feedback) {
    lastTry_->feedback = feedback;
    // A defender with only fouls left has passed already.
    const bool mustReply =
        !position().isOver() && position().turn() != page_.puzzle.position.turn();
    if (mustReply && !feedback.line.empty()) controller_.place(feedback.line.front());

    if (feedback.kind == coach::Feedback::Kind::Solves) {
        decide(true);
        emit solved();
        enter(State::Solved);
        return;
    }
    if (feedback.isFailure()) decide(false);
    enter(feedback.isRight() ? State::Solving : State::Refuted);
}

void Attempt::takeBack() {
    if (!canTakeBack()) return;
    const Game& game = controller_.game();
    const std::size_t moves = game.depth() % 2 == 0 ? 2 : 1;
    controller_.takeBackTo(game.line()[game.depth() - moves]);
    lastTry_.reset();
    enter(State::Solving);
}

void Attempt::hint() {
    if (state_ == State::Refuted) takeBack();
    if (state_ != State::Solving || hintStep_ == HintStep::Move) return;
    if (hintStep_ != HintStep::None) {
        hintStep_ = hintStep_ == HintStep::What ? HintStep::Where : HintStep::Move;
        emit changed();
        return;
    }
    const auto work = [page = page_, here = position()](const std::stop_token& stop) {
        return adviceFor(page, here, stop);
    };
    worker_.start(work, [this](std::optional<coach::Advice> advice) {
        advice_ = std::move(advice);
        foundNoHelp_ = !advice_;
        if (advice_) {
            // An exercise that asks for a shape has said what to look for.
            hintStep_ = page_.task == course::Page::Task::Solve ? HintStep::What : HintStep::Where;
            decide(false);
        }
        emit changed();
    });
}

void Attempt::giveUp() {
    if (!canHelp()) return;
    restart();
    const auto work = [page = page_](const std::stop_token& stop) {
        return adviceFor(page, page.puzzle.position, stop);
    };
    worker_.start(work, [this](std::optional<coach::Advice> advice) {
        advice_ = std::move(advice);
        if (!advice_) {
            foundNoHelp_ = true;
            emit changed();
            return;
        }
        decide(false);
        enter(State::GivenUp);
        // A single move is plainer on the board itself, beside the shape that it answers.
        if (advice_->outlook.line.size() > 1) emit lineFound(position(), advice_->outlook.line);
    });
}

void Attempt::showThreat() {
    const Position start = page_.puzzle.position;
    worker_.start(
        [start](const std::stop_token& stop) { return coach::threatAgainst(start, stop); },
        [this, start](const std::vector<Point>& line) {
            emit lineFound(coach::withTurnPassed(start), line);
        });
}

void Attempt::showRefutation() {
    if (state_ != State::Refuted) return;
    emit lineFound(coach::withStone(lastTry_->before, lastTry_->move), lastTry_->feedback.line);
}

}  // namespace gomoku
