#pragma once

#include "app/desktop/board/activity.h"
#include "app/desktop/look/questions.h"

namespace gomoku {

/// Many records do not state their win rule, and a win in freestyle may be a foul in Renju. So a rule that
/// was only assumed is asked for before any verdict rests on it.
struct RuleQuestion {
    Q_DECLARE_TR_FUNCTIONS(RuleQuestion)

public:
    /// Calls `then` at once if the record in front states its rule, and otherwise once the user has.
    static void whenAnswered(const Desk& desk, const std::function<void()>& then);

    [[nodiscard]] static QString title() { return tr("Which rule is this?"); }

    /// One for each rule that the record in front can have, its present one being the primary. Each states
    /// the rule, makes it the one to assume from now on, and calls `then` if there is one.
    [[nodiscard]] static std::vector<Choice> choices(const Desk& desk, const std::function<void()>& then);
};

}  // namespace gomoku
