#pragma once

#include <QCoreApplication>

#include "app/control/base/settings.h"
#include "app/control/game/current_game.h"
#include "app/desktop/look/dialogs.h"

namespace gomoku {

/// Asks the user which win rule a record follows. Many files do not say, and a win in freestyle may
/// be a foul in Renju, so features ask before they give a verdict that depends on the rule.
class RuleQuestion {
    Q_DECLARE_TR_FUNCTIONS(RuleQuestion)

public:
    using Answer = std::function<void(WinRule)>;

    RuleQuestion(CurrentGame& controller, Settings& settings, QWidget* window)
        : controller_(controller), settings_(settings), window_(window) {}

    /// Calls `then` at once if the record in front states its rule, and otherwise once the user
    /// has. The question belongs to `parent`, or else to the window.
    void whenAnswered(const std::function<void()>& then, QWidget* parent = nullptr) const;
    /// Asks for the rule of a record that is not on the board.
    void ask(const Rules& assumed, const Answer& answer, QWidget* parent = nullptr) const;

    [[nodiscard]] static QString title() { return tr("Which rule is this?"); }

    /// A button for each rule, which sets it on the front record. That of its current rule is the
    /// primary one.
    [[nodiscard]] std::vector<Choice> choices() const;

private:
    void setRule(WinRule rule) const;

    CurrentGame& controller_;
    Settings& settings_;
    QWidget* window_;
};

}  // namespace gomoku
