#pragma once

#include "app/control/game_controller.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// Whose game this is, and how things stand at the cursor.
class RecordCard : public Card {
    Q_OBJECT

public:
    RecordCard(const GameController& controller, QAction& editInformation);

private:
    void refresh();

    const GameController& controller_;
    QLabel* players_ = makeLabel(TextStyle::Heading);
    QLabel* occasion_ = makeLabel(TextStyle::Quiet);
    QLabel* standing_ = makeLabel(TextStyle::Quiet);
    QLabel* problem_ = makeLabel(TextStyle::Problem);
};

}  // namespace gomoku
