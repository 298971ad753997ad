#pragma once

#include <QCoreApplication>

#include "app/control/game/current_game.h"
#include "app/desktop/look/choice_card.h"
#include "app/desktop/look/dialogs.h"

namespace gomoku {

/// The card that leads the players through an opening rule such as Swap2. It says whose decision it
/// is, and has a button for each choice. It is hidden once the opening is over.
class OpeningCard : public ChoiceCard {
    Q_DECLARE_TR_FUNCTIONS(OpeningCard)

public:
    OpeningCard(CurrentGame& controller, QWidget* parent);

private:
    void refresh();
    void guide();
    [[nodiscard]] std::vector<Choice> choices() const;
    [[nodiscard]] bool isYou(Seat seat) const;
    [[nodiscard]] QString nameOf(Seat seat) const;
    [[nodiscard]] QString lastDecisions() const;

    CurrentGame& controller_;
};

}  // namespace gomoku
