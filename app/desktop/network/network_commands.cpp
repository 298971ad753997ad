#include "app/desktop/network/network_commands.h"

#include "app/control/network/network_words.h"
#include "app/desktop/network/join_dialog.h"

namespace gomoku {

NetworkCommands::NetworkCommands(const Desk& desk)
    : CommandGroup(desk.commands, nullptr),
      controller_(desk.controller),
      notices_(desk.notices),
      host_(new Host(desk.controller, this)),
      guest_(new Guest(desk.controller, this,
                       [&workspace = desk.session.workspace()](const auto& begin) {
                           workspace.startGame(begin);
                       })) {
    constexpr MenuPlace place{Menu::Game, 3};
    add({"joinGame", QT_TR_NOOP("Join a game…"), place}, this, [this, &settings = desk.settings] {
        present(new JoinDialog(*guest_, *host_, settings, window()));
    });
    add({"invitation", QT_TR_NOOP("Show the invitation…"), place}, this,
        [this] { showInvitation(true); });
    add({"askForHelp", QT_TR_NOOP("Ask to allow hints and analysis"), place}, this,
        [this] { controller_->ask(SeatRequest::Help); });
    add({"leaveGame", QT_TR_NOOP("Leave the network game"), place}, this, &NetworkCommands::leave);

    connect(host_, &Host::invited, this, [this] {
        // At the start, the board keeps the keyboard.
        const bool takesFocus = window()->isVisible();
        // Later, because the window may not be on show yet, or New game may still be closing.
        QTimer::singleShot(0, this, [this, takesFocus] { showInvitation(takesFocus); });
    });
    connect(guest_, &Guest::remarked, &notices_, &Notices::showNews);
    connect(&controller_, &CurrentGame::declined, this, [this](SeatRequest request, Seat asker) {
        const LiveGame& live = controller_->live();
        if (live.isOverNetwork() && live.isAtThisBoard(asker))
            notices_.showNews(NetworkWords::declined(request));
    });
    connect(&controller_, &CurrentGame::helpRefused, this,
            [this] { notices_.showNews(NetworkWords::helpIsOff()); });
    connect(&controller_, &CurrentGame::helpAllowedChanged, this,
            [this] { enable({"study"}, controller_->isHelpAllowed()); });
    connect(&controller_, &CurrentGame::changed, this, &NetworkCommands::updateActions);
    connect(host_, &Host::changed, this, &NetworkCommands::updateActions);
    updateActions();
}

void NetworkCommands::updateActions() {
    enable({"invitation"}, host_->isListening());
    enable({"askForHelp"}, controller_->live().canAsk(SeatRequest::Help));
    enable({"leaveGame"}, controller_->live().isOverNetwork());
}

void NetworkCommands::showInvitation(bool takesFocus) {
    if (!host_->isListening()) return;
    if (!invitation_ || invitation_->isHidden())
        invitation_ = new InvitationDialog(*host_, controller_, window());
    invitation_->setAttribute(Qt::WA_ShowWithoutActivating, !takesFocus);
    invitation_->show();
    invitation_->raise();
}

/// The game stays on the board, for whoever is here.
void NetworkCommands::leave() {
    for (const Seat seat : seats) {
        if (controller_->players()[seat].remote) controller_->setPlayer(seat, Player{});
    }
}

}  // namespace gomoku
