#pragma once

#include "app/desktop/look/choice_card.h"
#include "app/desktop/network/network_commands.h"

namespace gomoku {

/// The state of a network game's connection, or the request that is open. It is hidden in any other
/// game.
class NetworkCard : public ChoiceCard {
    Q_OBJECT

public:
    NetworkCard(const Desk& desk, const NetworkCommands& network, QWidget* parent);

private:
    [[nodiscard]] Choice commandChoice(const char* name, const QString& text) const;

    void refresh();
    void showHostTrouble();
    void showGuestTrouble();
    void showRequest(const OpenRequest& open);
    void showConnection();
    void pointToRequest();

    CurrentGame& controller_;
    Commands& commands_;
    Notices& notices_;
    Host& host_;
    Guest& guest_;
    std::optional<OpenRequest> lastRequest_;
};

}  // namespace gomoku
