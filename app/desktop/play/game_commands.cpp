#include "app/desktop/play/game_commands.h"

#include "app/control/base/threads.h"
#include "app/control/play/play_settings.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/play/new_game_dialog.h"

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
    commands.on(Command::OfferDraw, &controller, &GameController::offerDraw);
    commands[Command::Pause].setCheckable(true);
    commands.on(Command::Pause, &controller, &GameController::setPaused);

    controller.setPace(std::chrono::milliseconds(450));
    applyThinkingTime();
    connect(&settings, &Settings::changed, this, &GameCommands::applyThinkingTime);
    connect(&controller, &GameController::changed, this, &GameCommands::updateActions);
    inEveryLanguage(window, [this] { updateActions(); });
}

void GameCommands::applyThinkingTime() {
    controller_.setThinking(settings_.thinkingTime(), threadsBesideWindow());
}

void GameCommands::updateActions() {
    const bool playing = controller_.mode() == Mode::Play;
    CommandSet::setWords(commands_[Command::Undo],
                         playing ? tr("Undo", "take back a move in a game") : tr("Undo", "an edit"));
    commands_[Command::Undo].setEnabled(controller_.canUndo());
    commands_[Command::Redo].setEnabled(controller_.canRedo());
    commands_[Command::Hint].setEnabled(controller_.canHint() && !controller_.isConsulting());
    commands_[Command::OfferDraw].setEnabled(controller_.canOfferDraw());
    commands_[Command::Pause].setEnabled(controller_.canPause());
    commands_[Command::Pause].setChecked(controller_.isPaused());
    commands_[Command::MoveNow].setEnabled(controller_.isComputersTurn());
    commands_[Command::Pass].setEnabled(controller_.canPass());
    commands_[Command::Resign].setEnabled(controller_.canResign());
    commands_[Command::PlayFromHere].setEnabled(!controller_.position().isOver());
}

void GameCommands::askForNewGame() {
    auto* dialog = new NewGameDialog(NewGameDialog::Purpose::NewGame, lastSetup(settings_), settings_,
                                     scoreboard_, window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        setLastSetup(settings_, dialog->setup());
        settings_.setThinkingTime(dialog->thinkingTime());
        controller_.newGame(dialog->setup());
    });
    present(dialog);
}

void GameCommands::askToPlayFromHere() {
    // Most likely the user wants to try the move themselves, against their usual opponent.
    const Players usual = lastSetup(settings_).players;
    // The dialog names colours, whichever seats hold them by now.
    const Position& position = controller_.position();
    GameSetup setup{.rules = position.rules()};
    setup.rules.opening = OpeningRule::Free;
    const bool isSwapped = position.seatOf(Colour::Black) != Seat::First;
    const auto bySeat = [isSwapped](const Players& players) {
        return isSwapped ? Players{{players[Seat::Second], players[Seat::First]}} : players;
    };
    if (const auto person = lonePerson(usual); person && engine::canPlay(setup.rules)) {
        setup.players[opponent(position.seatToAct())] = usual[opponent(*person)];
        setup.players = bySeat(setup.players);
    }
    auto* dialog =
        new NewGameDialog(NewGameDialog::Purpose::PlayFromHere, setup, settings_, scoreboard_, window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog, bySeat] {
        settings_.setThinkingTime(dialog->thinkingTime());
        controller_.playFromHere(bySeat(dialog->setup().players));
    });
    present(dialog);
}

void GameCommands::playAgain(std::optional<int> level) {
    GameSetup usual = lastSetup(settings_);
    GameSetup setup{.rules = controller_.game().rules(),
                    .players = controller_.players(),
                    .drawForColours = usual.drawForColours,
                    .timeControl = controller_.clock().control(),
                    .start = usual.rules == controller_.game().rules() ? usual.start : std::nullopt};
    for (const Seat seat : seats) {
        const std::string& name = controller_.game().nameOf(seat);
        if (!Player::isComputersName(name)) setup.names[seat] = QString::fromStdString(name);
        if (level && setup.players[seat].level) setup.players[seat].level = level;
        if (level && usual.players[seat].level) usual.players[seat].level = level;
    }
    if (level) setLastSetup(settings_, usual);
    controller_.newGame(setup);
}

}  // namespace gomoku
