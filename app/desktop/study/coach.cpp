#include "app/desktop/study/coach.h"

#include "app/control/play/coach_words.h"

namespace gomoku {
namespace {

using Task = Analyser::Task;
using Switch = Settings::Switch;

}  // namespace

Coach::Coach(const CommandSet& commands, GameController& controller, BoardPresenter& presenter,
             const Settings& settings, QObject* parent)
    : QObject(parent),
      commands_(commands),
      controller_(controller),
      presenter_(presenter),
      settings_(settings),
      reviewer_(controller),
      analyser_(controller),
      lossWatch_(controller),
      why_(settings) {
    commands.on(Command::Review, this, [this] {
        stop();
        reviewer_.start();
        emit consulted();
    });
    const auto addTask = [&](Command command, Task task) {
        commands[command].setCheckable(true);
        commands.on(command, this, [this, task](bool on) {
            why_.clear();
            analyser_.start(on ? task : Task::None);
            emit consulted();
        });
    };
    addTask(Command::BestMoves, Task::BestMoves);
    addTask(Command::FindWin, Task::ForcedWin);
    addTask(Command::ShowDefences, Task::Defences);
    commands.on(Command::StopAnalysis, this, &Coach::stop);

    connect(&controller, &GameController::changed, this, [this] {
        why_.clear();
        updateActions();
    });
    connect(&reviewer_, &GameReviewer::changed, this, &Coach::updateActions);
    connect(&analyser_, &Analyser::changed, this, &Coach::updateActions);
    connect(&why_, &LinePlayer::changed, this, &Coach::updateActions);
    connect(&analyser_, &Analyser::changed, &presenter, &BoardPresenter::redraw);
    connect(&why_, &LinePlayer::changed, &presenter, &BoardPresenter::redraw);
    connect(&presenter.view(), &BoardView::pointHovered, this, &Coach::preview);
    presenter.setAdviser([this](BoardPicture& picture) { advise(picture); });

    const auto applySettings = [this] { lossWatch_.setEnabled(settings_.isOn(Switch::WarnOfLoss)); };
    connect(&settings, &Settings::changed, this, applySettings);
    applySettings();
    updateActions();
}

void Coach::stop() {
    why_.clear();
    reviewer_.cancel();
    analyser_.start(Task::None);
}

void Coach::showWhy() {
    const auto move = reviewer_.moveAtCursor();
    if (!move) return;
    analyser_.start(Task::None);
    const bool isInstead = move->verdict.reason == coach::Verdict::Reason::MissesWin;
    why_.play(move->verdict.line, isInstead ? move->verdict.mover : opponent(move->verdict.mover));
}

void Coach::preview(std::optional<Point> point) {
    if (std::exchange(previewed_, point) != point && analyser_.task() == Task::BestMoves) presenter_.redraw();
}

void Coach::advise(BoardPicture& picture) const {
    const Position& position = controller_.position();
    if (!engine::canPlay(position.rules())) return;
    if (controller_.mode() == Mode::Play) {
        if (settings_.isOn(Switch::MarkThreats) && controller_.isPersonsTurn()) {
            picture.advice.threatRows = coach::threateningRows(position, opponent(position.turn()));
        }
        return;
    }
    if (const auto move = reviewer_.moveAtCursor(); move && move->verdict.isBad()) {
        picture.advice.badMove = position.lastStone();
        if (why_.isShowing() && move->verdict.reason == coach::Verdict::Reason::MissesWin &&
            picture.lastStone) {
            picture.board.set(*std::exchange(picture.lastStone, std::nullopt), std::nullopt);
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
    commands_[Command::Review].setEnabled(reviewer_.canStart());
    const auto show = [&](Command command, Task task) {
        commands_[command].setChecked(analyser_.task() == task);
        commands_[command].setEnabled(analyser_.canStart() || analyser_.task() == task);
    };
    show(Command::BestMoves, Task::BestMoves);
    show(Command::FindWin, Task::ForcedWin);
    show(Command::ShowDefences, Task::Defences);
    // Otherwise Esc goes to the board.
    commands_[Command::StopAnalysis].setEnabled(reviewer_.isRunning() || analyser_.task() != Task::None ||
                                                why_.isShowing());
}

}  // namespace gomoku
