#pragma once

#include "app/desktop/board/activity.h"
#include "app/desktop/look/choice_card.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// Whose game this is, and how things stand at the cursor.
class RecordCard : public Card {
    Q_OBJECT

public:
    RecordCard(const Desk& desk, QAction& editInformation, QAction& chooseRule);

private:
    void refresh();
    [[nodiscard]] QString heading() const;

    Desk desk_;
    const CurrentGame& controller_;
    const GameFiles& files_;
    QLabel* heading_ = makeLabel(TextStyle::Heading);
    QLabel* occasion_ = makeLabel(TextStyle::Quiet);
    QLabel* standing_ = makeLabel(TextStyle::Quiet);
    /// On a line of its own, so that nothing moves when the third stone gives it a name.
    QLabel* opening_ = makeLabel(TextStyle::Quiet);
    QLabel* problem_ = makeLabel(TextStyle::Problem);
    ChoiceCard* question_ = new ChoiceCard;
};

}  // namespace gomoku
