#include "app/desktop/board/rule_question.h"

#include "app/control/base/text.h"
#include "app/control/play/words.h"

namespace gomoku {

void RuleQuestion::whenAnswered(const Desk& desk, const std::function<void()>& then) {
    if (!desk.controller->game().record().isRuleAssumed) return then();
    askToChoose(&desk.commands.window(), title(),
                tr("The record does not say which rule it follows, and the answer depends on that."),
                choices(desk, then));
}

std::vector<Choice> RuleQuestion::choices(const Desk& desk, const std::function<void()>& then) {
    const Rules& present = desk.controller->game().rules();
    std::vector<Choice> all;
    for (const WinRule rule : winRules) {
        Rules rules = present;
        rules.winRule = rule;
        if (rules.error()) continue;
        const auto choose = [desk, rule, then, version = desk.controller->document().version()] {
            // Another file may have finished loading while the question was open.
            if (!desk.controller->document().hasHad(version)) return;
            desk.settings.setStudyRule(rule);
            desk.controller->setWinRule(rule);
            if (then) then();
        };
        all.push_back({toQString(toText(rule)), Words::winRule(rule), choose, rule == present.winRule});
    }
    return all;
}

}  // namespace gomoku
