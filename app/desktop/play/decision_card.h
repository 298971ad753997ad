#pragma once

#include "app/control/current_game.h"
#include "app/desktop/look/choice_card.h"

namespace gomoku {

/// Whatever a person has to decide besides a move: a draw offer, a pause.
/// It is hidden when there is nothing.
class DecisionCard : public ChoiceCard {
    Q_OBJECT

public:
    DecisionCard(CurrentGame& controller, QWidget* parent);

private:
    void refresh();
    [[nodiscard]] QString nameOf(Seat seat) const;

    CurrentGame& controller_;
};

}  // namespace gomoku
