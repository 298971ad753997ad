#pragma once

#include <QMenu>

#include "app/control/game_controller.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// Who holds a colour, and whether it is their turn. Its menu hands the seat to someone else.
class PlayerCard : public Card {
    Q_OBJECT

public:
    PlayerCard(GameController& controller, Colour colour);

private:
    void refresh();
    void fillMenu();
    [[nodiscard]] Seat seat() const { return controller_.position().seatOf(colour_); }
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString activity() const;

    GameController& controller_;
    Colour colour_;
    QLabel* name_ = makeLabel(TextStyle::Heading);
    QLabel* detail_ = makeLabel(TextStyle::Quiet);
    QToolButton* change_ = makeToolButton();
    QMenu* menu_ = new QMenu(this);
};

}  // namespace gomoku
