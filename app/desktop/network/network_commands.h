#pragma once

#include <QPointer>

#include "app/control/network/guest.h"
#include "app/desktop/board/activity.h"
#include "app/desktop/network/invitation_dialog.h"

namespace gomoku {

/// Hosting a game, joining one and leaving it. It owns the window's `Host` and `Guest`.
class NetworkCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit NetworkCommands(const Desk& desk);

    [[nodiscard]] Host& host() const { return *host_; }
    [[nodiscard]] Guest& guest() const { return *guest_; }

private:
    void showInvitation(bool takesFocus);
    void leave();
    void updateActions();

    CurrentGame& controller_;
    Notices& notices_;
    Host* host_;
    Guest* guest_;
    QPointer<InvitationDialog> invitation_;
};

}  // namespace gomoku
