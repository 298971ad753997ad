#include "app/desktop/learn/practice_page.h"

#include "app/control/play/coach_words.h"
#include "app/control/play/words.h"
#include "app/desktop/learn/puzzle_panel.h"

namespace gomoku {

using State = PuzzleTrainer::State;

PracticePage::PracticePage(const CommandSet& commands, const Settings& settings, PuzzleBook& book)
    : commands_(commands),
      trainer_(controller_, book),
      solution_(settings),
      presenter_(*board_, controller_, settings, nullptr),
      puzzles_(new PuzzlePanel(trainer_, book, commands)) {
    QVBoxLayout* column = layOutSideColumn(*side_);
    column->addWidget(puzzles_, 1);
    column->addWidget(retry_);
    column->addStretch();
    layOutPage(*this, *board_, *side_);

    commands.on(Command::PracticeUndo, this,
                [this] { isRetrying() ? controller_.undo() : trainer_.takeBack(); });
    commands.on(Command::PracticeHint, this,
                [this] { isRetrying() ? controller_.findHint() : trainer_.showHint(); });
    commands.on(Command::Solution, &trainer_, &PuzzleTrainer::showSolution);
    commands.on(Command::NextPuzzle, &trainer_, &PuzzleTrainer::next);
    presenter_.setAdviser([this](BoardPicture& picture) { advise(picture); });
    connect(&trainer_, &PuzzleTrainer::changed, this, [this] {
        solution_.play(trainer_.showsSolution() ? trainer_.shownLine() : std::vector<Point>{},
                       controller_.position().turn());
        refresh();
    });
    connect(&solution_, &LinePlayer::changed, &presenter_, &BoardPresenter::redraw);
    connect(&controller_, &GameController::changed, this, &PracticePage::refresh);
    connect(&controller_, &GameController::gameReplaced, board_, qOverload<>(&QWidget::setFocus));
    connect(&settings, &Settings::changed, this,
            [this, &settings] { controller_.setThinking(settings.thinkingTime(), 1); });
    controller_.setThinking(settings.thinkingTime(), 1);
    inEveryLanguage(this, [this] { refresh(); });
}

void PracticePage::showPuzzles() {
    retryStart_.reset();
    trainer_.resume();
}

void PracticePage::tryAgain(const Position& position, const Player& opponent) {
    Rules rules = position.rules();
    rules.opening = OpeningRule::Free;
    retryStart_ = Position(rules, position.board(), position.turn());
    retryOpponent_ = opponent;
    trainer_.putAway();
    Players players;
    players[gomoku::opponent(retryStart_->seatToAct())] = retryOpponent_;
    controller_.open(Game(Record::ofPosition(*retryStart_)), players, Mode::Play);
}

void PracticePage::leave() {
    retryStart_.reset();
    trainer_.putAway();
    controller_.setMode(Mode::Study);
}

void PracticePage::advise(BoardPicture& picture) const {
    if (isRetrying()) return;
    picture.advice.ghostStones = solution_.stones();
    if (!trainer_.showsSolution() && !trainer_.shownLine().empty())
        picture.hint = trainer_.shownLine().front();
    const std::vector<Action> history = controller_.game().history();
    if (trainer_.state() == State::Refuted && history.size() >= 2 && history[history.size() - 2].isPlace()) {
        picture.advice.badMove = history[history.size() - 2].point();
    }
    // A beginner cannot aim at a foul point that is not shown.
    if (trainer_.set() == PuzzleSet::Lessons && controller_.game().rules().hasFouls(Colour::Black) &&
        trainer_.state() == State::Solving) {
        for (const Foul& foul : foulsOnBoard(picture.board)) picture.foulPoints.push_back(foul.point);
    }
}

void PracticePage::refresh() {
    const State state = trainer_.state();
    puzzles_->setVisible(!isRetrying());
    retry_->setVisible(isRetrying());
    commands_[Command::PracticeUndo].setEnabled(
        isRetrying() ? controller_.canUndo() : state != State::Empty && controller_.game().canUndo());
    const bool canHelp = state == State::Solving || state == State::Refuted;
    commands_[Command::PracticeHint].setEnabled(isRetrying() ? controller_.canHint() : canHelp);
    commands_[Command::Solution].setEnabled(canHelp);
    commands_[Command::NextPuzzle].setEnabled(state != State::Empty);
    if (isRetrying()) {
        presenter_.setTool(std::nullopt);
        showRetry();
        return;
    }
    const auto ghost = state == State::Solving ? std::optional(controller_.position().turn()) : std::nullopt;
    presenter_.setTool(BoardPresenter::Tool{[this](Point point) { trainer_.attempt(point); }, ghost});
}

void PracticePage::showRetry() {
    const Position& position = controller_.position();
    QString heading = tr("Try again");
    QString text = tr("You play %1 against %2. Your game stays as it was.")
                       .arg(Words::colour(retryStart_->turn()), Words::player(retryOpponent_));
    if (const auto& outcome = position.outcome()) {
        heading = outcome->winner == retryStart_->turn() ? tr("You win!") : Words::result(outcome->winner);
        text = Words::reason(*outcome);
    } else if (const auto& hint = controller_.hint()) {
        text = CoachWords::hint(*hint, position);
    }
    retry_->setTone(Card::Tone::Active);
    retry_->ask(heading, text,
                {{tr("Back to the review"), [this] { emit backChosen(); }, true},
                 {tr("Start over"), [this] { tryAgain(Position(*retryStart_), retryOpponent_); }}});
}

}  // namespace gomoku
