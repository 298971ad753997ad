#include "app/desktop/board/rule_question.h"

#include "app/control/base/text.h"
#include "app/control/play/words.h"

namespace gomoku {

namespace {

/// One for each win rule that fits the rest of `present`. The one that is chosen is assumed from
/// then on.
std::vector<Choice> choicesOfRule(Settings& settings, const Rules& present,
                                  const RuleQuestion::Answer& answer) {
    std::vector<Choice> all;
    for (const WinRule rule : winRules) {
        Rules rules = present;
        rules.winRule = rule;
        if (rules.error()) continue;
        const auto choose = [&settings, rule, answer] {
            settings.setStudyRule(rule);
            answer(rule);
        };
        all.push_back(
            {toQString(toText(rule)), Words::winRule(rule), choose, rule == present.winRule});
    }
    return all;
}

}  // namespace

void RuleQuestion::whenAnswered(const Desk& desk, const std::function<void()>& then,
                                QWidget* parent) {
    CurrentGame& controller = desk.controller;
    if (!controller->game().record().isRuleAssumed) return then();
    const auto answer = [&controller, then,
                         version = controller->document().version()](WinRule rule) {
        // Another file may have finished loading while the question was open.
        if (!controller->document().hasHad(version)) return;
        controller->setWinRule(rule);
        then();
    };
    ask(desk, controller->game().rules(), answer, parent);
}

void RuleQuestion::ask(const Desk& desk, const Rules& assumed, const Answer& answer,
                       QWidget* parent) {
    askToChoose(
        parent != nullptr ? parent : &desk.commands.window(), title(),
        tr("The record does not say which rule it follows, and the answer depends on that."),
        choicesOfRule(desk.settings, assumed, answer));
}

std::vector<Choice> RuleQuestion::choices(const Desk& desk) {
    const auto state = [&controller = desk.controller](WinRule rule) {
        controller->setWinRule(rule);
    };
    return choicesOfRule(desk.settings, desk.controller->game().rules(), state);
}

}  // namespace gomoku
