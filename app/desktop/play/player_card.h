#pragma once

#include <QMenu>

#include "app/control/base/settings.h"
#include "app/control/current_game.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// Who holds a colour, whether it is their turn, and their clock. Its menu hands the seat to
/// someone else.
class PlayerCard : public Card {
    Q_OBJECT

public:
    PlayerCard(CurrentGame& controller, const Settings& settings, Colour colour);

private:
    void refresh();
    void showClock();
    void fillMenu();
    [[nodiscard]] Seat seat() const { return controller_->live().position().seatOf(colour_); }
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString activity() const;

    CurrentGame& controller_;
    const Settings& settings_;
    Colour colour_;
    QLabel* clock_ = makeLabel(TextStyle::Heading);
    QLabel* name_ = makeLabel(TextStyle::Heading);
    QLabel* detail_ = makeLabel(TextStyle::Quiet);
    QToolButton* change_ = makeToolButton();
    QMenu* menu_ = new QMenu(this);
};

}  // namespace gomoku
