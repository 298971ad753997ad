#pragma once

#include "app/control/learn/attempt.h"
#include "app/desktop/coach/line_card.h"
#include "app/desktop/learn/practice_activity.h"

namespace gomoku {

/// What lessons and puzzles share: an attempt, its marks on the board, and the card that plays its
/// lines.
class SolvingActivity : public PracticeActivity {
    Q_OBJECT

public:
    [[nodiscard]] Attempt& attempt() { return attempt_; }
    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    void leave() override { attempt_.putAway(); }

protected:
    explicit SolvingActivity(const Desk& desk);

    /// It has yet to be put in the column.
    [[nodiscard]] LineCard& lineCard() const { return *lineCard_; }

    /// Adds to the picture, unless a line is being played.
    virtual void draw(BoardPicture& picture) const;

private:
    void choosePoint(Point point);
    void follow();

    Attempt attempt_;
    LineCard* lineCard_ = nullptr;
};

}  // namespace gomoku
