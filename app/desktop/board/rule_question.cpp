#include "app/desktop/board/rule_question.h"

#include "app/control/base/text.h"
#include "app/control/play/words.h"

namespace gomoku {

namespace {

/// A button for each win rule that fits the rest of `present`. The chosen rule also becomes the
/// default for later records.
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

void RuleQuestion::whenAnswered(const std::function<void()>& then, QWidget* parent) const {
    if (!controller_->game().record().isRuleAssumed) return then();
    const auto answer = [this, then, version = controller_->document().version()](WinRule rule) {
        // Another file may have finished loading while the question was open.
        if (!controller_->document().isSameDocument(version)) return;
        setRule(rule);
        then();
    };
    ask(controller_->game().rules(), answer, parent);
}

/// Stating a rule that was only assumed does not count as an edit of the user's.
void RuleQuestion::setRule(WinRule rule) const {
    const auto change = [rule](Game& game) { game.setWinRule(rule); };
    controller_->game().record().isRuleAssumed ? controller_->annotate(change)
                                               : controller_->edit(change);
}

void RuleQuestion::ask(const Rules& assumed, const Answer& answer, QWidget* parent) const {
    askToChoose(
        parent != nullptr ? parent : window_, title(),
        tr("The record does not say which rule it follows, and the answer depends on that."),
        choicesOfRule(settings_, assumed, answer));
}

std::vector<Choice> RuleQuestion::choices() const {
    const auto state = [this](WinRule rule) { setRule(rule); };
    return choicesOfRule(settings_, controller_->game().rules(), state);
}

}  // namespace gomoku
