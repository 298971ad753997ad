#pragma once

#include "app/desktop/board/activity.h"
#include "app/desktop/look/questions.h"

namespace gomoku {

/// Many records do not state their win rule, and a win in freestyle may be a foul in Renju. So a
/// rule that was only assumed is asked for before any verdict rests on it.
struct RuleQuestion {
    Q_DECLARE_TR_FUNCTIONS(RuleQuestion)

public:
    using Answer = std::function<void(WinRule)>;

    /// Calls `then` at once if the record in front states its rule, and otherwise once the user
    /// has. The question belongs to `parent`, or else to the window.
    static void whenAnswered(const Desk& desk, const std::function<void()>& then,
                             QWidget* parent = nullptr);
    /// For records that are not on the board.
    static void ask(const Desk& desk, const Rules& assumed, const Answer& answer,
                    QWidget* parent = nullptr);

    [[nodiscard]] static QString title() { return tr("Which rule is this?"); }

    /// Each states a rule for the record in front. Its present one is the primary.
    [[nodiscard]] static std::vector<Choice> choices(const Desk& desk);
};

}  // namespace gomoku
