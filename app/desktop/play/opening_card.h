#pragma once

#include "app/control/current_game.h"
#include "app/desktop/look/choice_card.h"

namespace gomoku {

/// Guides the steps of an opening rule. It is hidden when there are none.
class OpeningCard : public ChoiceCard {
    Q_OBJECT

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
