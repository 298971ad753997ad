#include "app/desktop/play/game_commands.h"

#include "app/control/base/threads.h"
#include "app/control/play/play_settings.h"
#include "app/desktop/board/rule_question.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/play/new_game_dialog.h"

namespace gomoku {
namespace {

/// The seat of the one guest of a game that is hosted here, while they are connected.
std::optional<Seat> seatOfConnectedFriend(const LiveGame& live) {
    for (const Seat seat : seats) {
        const bool isOnlyGuest =
            live.players()[seat].remote && !live.players()[opponent(seat)].remote;
        if (isOnlyGuest && !live.isHostedElsewhere() && live.presence(seat) == Presence::Here)
            return seat;
    }
    return std::nullopt;
}

}  // namespace

GameCommands::GameCommands(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      workspace_(desk.session.workspace()),
      settings_(desk.settings),
      scoreboard_(desk.session.scoreboard()) {
    constexpr MenuPlace starting{Menu::Game, 0};
    constexpr MenuPlace undoing{Menu::Game, 1};
    constexpr MenuPlace playing{Menu::Game, 2};
    add({.name = "newGame",
         .text = QT_TR_NOOP("New game…"),
         .place = starting,
         .keys = "Ctrl+N",
         .icon = "new",
         .isAnywhere = true},
        this, &GameCommands::askForNewGame);
    add({"playFromHere", QT_TR_NOOP("Play from here…"), starting, "Ctrl+Shift+N", "play"}, this,
        [this, desk] { RuleQuestion::whenAnswered(desk, [this] { askToPlayFromHere(); }); });
    add({"undo", nullptr, undoing, "Ctrl+Z", "undo"}, this, [this] { controller_->undo(); });
    add({"redo", QT_TR_NOOP("Redo"), undoing, "Ctrl+Shift+Z; Ctrl+Y", "redo"}, this,
        [this] { controller_->redo(); });
    add({"hint", QT_TR_NOOP("Hint"), playing, "Ctrl+T", "hint"});
    add({"moveNow", QT_TR_NOOP("Move now"), playing, "Ctrl+M", "hurry"}, this,
        [this] { controller_->moveNow(); });
    add({"pass", QT_TR_NOOP("Pass"), playing}, this, [this] { controller_->pass(); });
    add({"offerDraw", QT_TR_NOOP("Offer a draw"), playing, nullptr, "draw"}, this,
        [this] { controller_->offerDraw(); });
    add({"resign", QT_TR_NOOP("Resign"), playing, nullptr, "resign"}, this,
        [this] { controller_->resign(); });
    add({"pause", QT_TR_NOOP("Pause"), playing, "Ctrl+P", "pause"}, this, [this](bool isPaused) {
        controller_->setPaused(isPaused);
    }).setCheckable(true);

    applyThinkingTime();
    connect(&settings_, &Settings::changed, this, &GameCommands::applyThinkingTime);
    connect(&controller_, &CurrentGame::gameReplaced, this, &GameCommands::applyThinkingTime);
    connect(&controller_, &CurrentGame::changed, this, &GameCommands::updateActions);
    inEveryLanguage(window(), [this] { updateActions(); });
}

void GameCommands::applyThinkingTime() {
    controller_->setPace(std::chrono::milliseconds(450));
    controller_->setThinking(settings_.thinkingTime(), threadsBesideWindow());
}

void GameCommands::updateActions() {
    const bool isPlaying = controller_->mode() == Mode::Play;
    setWords(command("undo"),
             isPlaying ? tr("Undo", "take back a move in a game") : tr("Undo", "an edit"));
    enable({"undo"}, controller_->canUndo());
    enable({"redo"}, controller_->canRedo());
    enable({"hint"}, controller_->canHint() && !controller_->isConsulting());
    enable({"offerDraw"}, controller_->canOfferDraw());
    enable({"pause"}, controller_->canPause());
    command("pause").setChecked(controller_->isPaused());
    const LiveGame& live = controller_->live();
    const bool isFriendsTurn =
        controller_->players()[live.position().seatToAct()].remote.has_value();
    const bool isMoveDue =
        (controller_->isComputersTurn() && !controller_->isPaused()) || controller_->isThinking();
    enable({"moveNow"}, isMoveDue && !isFriendsTurn);
    enable({"pass"}, controller_->canPass());
    enable({"resign"}, controller_->canResign());
    enable({"playFromHere"}, !controller_->position().isOver() && !controller_->isInNetworkGame());
}

void GameCommands::askForNewGame() {
    GameSetup offered = lastSetup(settings_);
    QString friendsName;
    if (const std::optional<Seat> seat = seatOfConnectedFriend(controller_->live())) {
        // They stay for the next game, on the link that they have.
        offered.rules = controller_->game().rules();
        offered.players = controller_->players();
        ++offered.players[*seat].remote->game;
        friendsName = QString::fromStdString(controller_->game().nameOf(*seat));
    }
    auto* dialog = new NewGameDialog(NewGameDialog::Purpose::NewGame, offered, settings_,
                                     scoreboard_, window());
    connect(dialog, &QDialog::accepted, this, [this, dialog, friendsName] {
        GameSetup setup = dialog->setup();
        setLastSetup(settings_, setup);
        settings_.setThinkingTime(dialog->thinkingTime());
        for (const Seat seat : seats) {
            const std::optional<RemotePlayer>& remote = setup.players[seat].remote;
            if (remote && !remote->link.isEmpty()) setup.names[seat] = friendsName;
        }
        workspace_.newGame(setup);
    });
    present(dialog);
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
