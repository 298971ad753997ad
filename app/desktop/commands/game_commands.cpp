#include "app/desktop/commands/game_commands.h"

#include <QThread>

#include "app/desktop/dialogs/new_game_dialog.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

GameCommands::GameCommands(const CommandSet& commands, GameController& controller, Settings& settings,
                           const Scoreboard& scoreboard, QWidget* window)
    : QObject(window),
      commands_(commands),
      controller_(controller),
      settings_(settings),
      scoreboard_(scoreboard),
      window_(window) {
    commands.on(Command::NewGame, this, &GameCommands::askForNewGame);
    commands.on(Command::PlayFromHere, this, &GameCommands::askToPlayFromHere);
    commands.on(Command::Undo, &controller, &GameController::undo);
    commands.on(Command::Redo, &controller, &GameController::redo);
    commands.on(Command::Hint, &controller, &GameController::findHint);
    commands.on(Command::MoveNow, &controller, &GameController::moveNow);
    commands.on(Command::Pass, &controller, &GameController::pass);
    commands.on(Command::Resign, &controller, &GameController::resign);
    commands.on(Command::Quit, window, &QWidget::close);
    commands.makeExclusive({Command::PlayMode, Command::StudyMode});
    commands.on(Command::PlayMode, this, [this] { controller_.setMode(Mode::Play); });
    commands.on(Command::StudyMode, this, [this] { controller_.setMode(Mode::Study); });

    controller.setPace(std::chrono::milliseconds(450));
    applyThinkingTime();
    connect(&settings, &Settings::changed, this, &GameCommands::applyThinkingTime);
    connect(&controller, &GameController::changed, this, &GameCommands::updateActions);
    inEveryLanguage(window, [this] { updateActions(); });
}

void GameCommands::applyThinkingTime() {
    // One core is left for the window.
    controller_.setThinking(settings_.thinkingTime(), std::clamp(QThread::idealThreadCount() - 1, 1, 8));
}

void GameCommands::updateActions() {
    const bool playing = controller_.mode() == Mode::Play;
    commands_[playing ? Command::PlayMode : Command::StudyMode].setChecked(true);
    CommandSet::setWords(commands_[Command::Undo],
                         playing ? tr("Undo", "take back a move in a game") : tr("Undo", "an edit"));
    commands_[Command::Undo].setEnabled(controller_.canUndo());
    commands_[Command::Redo].setEnabled(controller_.canRedo());
    commands_[Command::Hint].setEnabled(controller_.canHint() && !controller_.isFindingHint());
    commands_[Command::MoveNow].setEnabled(controller_.isComputersTurn());
    commands_[Command::Pass].setEnabled(controller_.canPass());
    commands_[Command::Resign].setEnabled(controller_.canResign());
    commands_[Command::PlayFromHere].setEnabled(!controller_.position().isOver());
}

void GameCommands::askForNewGame() {
    auto* dialog = new NewGameDialog(NewGameDialog::Purpose::NewGame, settings_.lastSetup(),
                                     settings_.thinkingTime(), scoreboard_, window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        settings_.setLastSetup(dialog->setup());
        settings_.setThinkingTime(dialog->thinkingTime());
        controller_.newGame(dialog->setup());
    });
    present(dialog);
}

void GameCommands::askToPlayFromHere() {
    // Most likely the user wants to try the move themselves, against their usual opponent.
    const Players usual = settings_.lastSetup().players;
    GameSetup setup{.rules = controller_.game().rules()};
    if (const auto person = lonePerson(usual); person && engine::canPlay(setup.rules)) {
        setup.players[opponent(controller_.position().seatToAct())] = usual[opponent(*person)];
    }
    auto* dialog = new NewGameDialog(NewGameDialog::Purpose::PlayFromHere, setup, settings_.thinkingTime(),
                                     scoreboard_, window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        settings_.setThinkingTime(dialog->thinkingTime());
        controller_.playFromHere(dialog->setup().players);
    });
    present(dialog);
}

void GameCommands::playAgain(std::optional<int> level) {
    GameSetup usual = settings_.lastSetup();
    GameSetup setup{.rules = controller_.game().rules(),
                    .players = controller_.players(),
                    .drawForColours = usual.drawForColours};
    for (const Seat seat : seats) {
        const std::string& name = controller_.game().info().players[controller_.position().colourOf(seat)];
        if (Player::ofRecordName(name).isPerson()) setup.names[seat] = QString::fromStdString(name);
        if (level && !setup.players[seat].isPerson()) setup.players[seat].level = level;
        if (level && !usual.players[seat].isPerson()) usual.players[seat].level = level;
    }
    if (level) settings_.setLastSetup(usual);
    controller_.newGame(setup);
}

}  // namespace gomoku
