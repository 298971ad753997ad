#include "app/desktop/shell/pages.h"

#include <QFileDialog>

namespace gomoku {
namespace {

/// For a game that was not played against one of the levels.
constexpr int usualRetryLevel = 6;

}  // namespace

Pages::Pages(QWidget& gamePage, PracticePage& practice, GameController& controller, Coach& coach,
             const CommandSet& commands)
    : gamePage_(gamePage), practice_(practice), controller_(controller), coach_(coach), commands_(commands) {
    addWidget(&gamePage);
    addWidget(&practice);
    commands.makeExclusive({Command::PlayMode, Command::StudyMode, Command::PuzzleMode});
    const auto addMode = [&](Command command, Mode mode) {
        commands.on(command, this, [this, mode] {
            controller_.setMode(mode);
            showGame();
        });
    };
    addMode(Command::PlayMode, Mode::Play);
    addMode(Command::StudyMode, Mode::Study);
    commands.on(Command::PuzzleMode, this, [this] {
        if (currentWidget() == &practice_ && !practice_.isRetrying()) return;
        practice_.showPuzzles();
        showPractice();
    });
    commands.on(Command::OpenPuzzles, this, &Pages::askForPuzzleFile);
    connect(&practice, &PracticePage::backChosen, this, &Pages::showGame);
    connect(&controller, &GameController::gameReplaced, this, &Pages::showGame);
    connect(&controller, &GameController::changed, this, &Pages::updateActions);
    updateActions();
}

void Pages::tryAgain(const Position& position) {
    const Player other = Player::ofRecordName(controller_.game().info().players[opponent(position.turn())]);
    practice_.tryAgain(position, other.level ? other : Player{usualRetryLevel});
    showPractice();
}

void Pages::showGame() {
    if (currentWidget() != &gamePage_) {
        practice_.leave();
        setCurrentWidget(&gamePage_);
        gamePage_.setFocus();
    }
    updateActions();
}

void Pages::showPractice() {
    coach_.stop();
    controller_.setPaused(true);
    setCurrentWidget(&practice_);
    practice_.setFocus();
    updateActions();
}

void Pages::askForPuzzleFile() {
    auto* dialog = new QFileDialog(window(), commands_[Command::OpenPuzzles].iconText());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        commands_[Command::PuzzleMode].trigger();
        practice_.trainer().openFile({.path = path});
    });
    present(dialog);
}

void Pages::updateActions() {
    using Scope = CommandSet::Scope;
    const bool isPractice = currentWidget() == &practice_;
    const bool isPuzzles = isPractice && !practice_.isRetrying();
    commands_.offer(Scope::Game, !isPractice);
    commands_.offer(Scope::Practice, isPractice);
    commands_.offer(Scope::Puzzles, isPuzzles);
    const Command gameMode = controller_.mode() == Mode::Play ? Command::PlayMode : Command::StudyMode;
    commands_[isPuzzles ? Command::PuzzleMode : gameMode].setChecked(true);
}

}  // namespace gomoku
