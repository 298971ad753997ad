#pragma once

#include "app/control/coach/loss_watch.h"
#include "app/desktop/board/activity.h"
#include "app/desktop/coach/coach_card.h"
#include "app/desktop/coach/line_card.h"

namespace gomoku {

/// Tells someone who has asked for such warnings that their move loses by force, and why.
class WarningCard : public CoachCard {
    Q_OBJECT

public:
    WarningCard(const Desk& desk, LineCard& line);

private:
    [[nodiscard]] bool isInUse() const;
    void refresh();

    const CurrentGame& controller_;
    LineCard& line_;
    LossWatch watch_;
};

}  // namespace gomoku
