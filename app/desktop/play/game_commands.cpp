#include "app/desktop/play/game_commands.h"

#include "app/control/base/threads.h"
#include "app/control/play/play_settings.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/play/new_game_dialog.h"

namespace gomoku {

GameCommands::GameCommands(Session& session, CurrentGame& controller, BoardPresenter& board,
                           Settings& settings, const RuleQuestion& ruleQuestion, QWidget* parent)
    : CommandGroup(&board.view(), parent),
      controller_(controller),
      workspace_(session.workspace()),
      settings_(settings),
      scoreboard_(session.scoreboard()) {
    connect(playFromHereAction, &QAction::triggered, this,
            [this, &ruleQuestion] { ruleQuestion.whenAnswered([this] { askToPlayFromHere(); }); });
    connect(moveNowAction, &QAction::triggered, this, [this] { controller_->moveNow(); });
    connect(passAction, &QAction::triggered, this, [this] { controller_->pass(); });
    connect(offerDrawAction, &QAction::triggered, this, [this] { controller_->offerDraw(); });
    connect(resignAction, &QAction::triggered, this, [this] { controller_->resign(); });
    pauseAction->setCheckable(true);
    connect(pauseAction, &QAction::triggered, this,
            [this](bool isPaused) { controller_->setPaused(isPaused); });

    applyThinkingTime();
    connect(&settings_, &Settings::changed, this, &GameCommands::applyThinkingTime);
    connect(&controller_, &CurrentGame::gameReplaced, this, &GameCommands::applyThinkingTime);
    connect(&controller_, &CurrentGame::changed, this, &GameCommands::updateActions);
    onRetranslate(window(), [this] { updateActions(); });
}

void GameCommands::applyThinkingTime() {
    controller_->setPace(std::chrono::milliseconds(450));
    controller_->setThinking(settings_.thinkingTime(), threadsBesideWindow());
}

void GameCommands::updateActions() {
    const bool isPlaying = controller_->mode() == Mode::Play;
    setActionText(*undoAction,
                  isPlaying ? tr("Undo", "take back a move in a game") : tr("Undo", "an edit"));
    undoAction->setEnabled(controller_->canUndo());
    redoAction->setEnabled(controller_->canRedo());
    hintAction->setEnabled(controller_->canHint() && !controller_->isConsulting());
    offerDrawAction->setEnabled(controller_->canOfferDraw());
    pauseAction->setEnabled(controller_->canPause());
    pauseAction->setChecked(controller_->isPaused());
    const LiveGame& live = controller_->live();
    const bool isFriendsTurn =
        controller_->players()[live.position().seatToAct()].remote.has_value();
    const bool isMoveDue =
        (controller_->isComputersTurn() && !controller_->isPaused()) || controller_->isThinking();
    moveNowAction->setEnabled(isMoveDue && !isFriendsTurn);
    passAction->setEnabled(controller_->canPass());
    resignAction->setEnabled(controller_->canResign());
    playFromHereAction->setEnabled(!controller_->position().isOver() &&
                                   !controller_->isInNetworkGame());
}

void GameCommands::askToPlayFromHere() {
    // Most likely the user wants to try the move themselves, against their usual opponent.
    const Players usual = lastSetup(settings_).players;
    // The dialog names colours, whichever seats hold them by now.
    const Position& position = controller_->position();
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
    auto* dialog = new NewGameDialog(NewGameDialog::Purpose::PlayFromHere, setup, settings_,
                                     scoreboard_, window());
    connect(dialog, &QDialog::accepted, this, [this, dialog, bySeat] {
        settings_.setThinkingTime(dialog->thinkingTime());
        controller_->playFromHere(bySeat(dialog->setup().players));
    });
    present(dialog);
}

void GameCommands::playAgain(std::optional<int> level) {
    if (controller_->live().isOverNetwork()) {
        controller_->ask(SeatRequest::Rematch);
        return;
    }
    GameSetup usual = lastSetup(settings_);
    GameSetup setup{
        .rules = controller_->game().rules(),
        .players = controller_->players(),
        .drawForColours = usual.drawForColours,
        .timeControl = controller_->clock().control(),
        .start = usual.rules == controller_->game().rules() ? usual.start : std::nullopt};
    for (const Seat seat : seats) {
        const std::string& name = controller_->game().nameOf(seat);
        if (!Player::isComputersName(name)) setup.names[seat] = QString::fromStdString(name);
        if (level && setup.players[seat].level) setup.players[seat].level = level;
        if (level && usual.players[seat].level) usual.players[seat].level = level;
    }
    if (level) setLastSetup(settings_, usual);
    workspace_.newGame(setup);
}

}  // namespace gomoku
