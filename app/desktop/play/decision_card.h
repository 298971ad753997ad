#pragma once

#include "app/control/learn/loss_watch.h"
#include "app/desktop/look/choice_card.h"

namespace gomoku {

/// Whatever a person has to decide besides a move: an opening step, a draw offer, a warning, a pause.
/// It is hidden when there is nothing.
class DecisionCard : public ChoiceCard {
    Q_OBJECT

public:
    DecisionCard(GameController& controller, LossWatch& lossWatch, QWidget* parent);

private:
    void refresh();
    void guideOpening();
    [[nodiscard]] QString nameOf(Seat seat) const;
    [[nodiscard]] QString lastDecisions() const;

    GameController& controller_;
    LossWatch& lossWatch_;
};

}  // namespace gomoku
