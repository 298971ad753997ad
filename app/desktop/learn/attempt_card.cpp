#include "app/desktop/learn/attempt_card.h"

#include <functional>

#include "app/control/coach/pattern_words.h"
#include "app/control/learn/attempt_words.h"

namespace gomoku {

AttemptCard::AttemptCard(Attempt& attempt) : attempt_(attempt) {
    setObjectName("attemptCard");
}

Choice AttemptCard::choice(const char* name, const QString& text, void (Attempt::*action)(),
                           bool isPrimary) const {
    return {name, text, std::bind_front(action, &attempt_), isPrimary};
}

std::vector<Choice> AttemptCard::choices(const std::vector<Choice>& onward) const {
    const Choice giveUp = choice("giveUp", tr("Give up"), &Attempt::giveUp);
    const Choice again = choice("solveAgain", tr("Do it again"), &Attempt::restart);
    const bool isDefence = attempt_.page().puzzle.goal == coach::Goal::Defend;
    std::vector<Choice> all;
    switch (attempt_.state()) {
    case Attempt::State::Idle: break;
    case Attempt::State::Judging:
    case Attempt::State::Solving: {
        const bool hasHint = attempt_.hintStep() != Attempt::HintStep::None;
        all = {choice("moreHelp", hasHint ? tr("Tell me more") : tr("Hint"), &Attempt::hint),
               giveUp};
        if (attempt_.hintStep() == Attempt::HintStep::Move) all.erase(all.begin());
        break;
    }
    case Attempt::State::Refuted:
        all = {choice("tryAnother", tr("Try another move"), &Attempt::takeBack, true), giveUp};
        if (attempt_.lastTry()->feedback.line.size() > 1)
            all.insert(all.begin() + 1,
                       choice("showRefutation", tr("Show why"), &Attempt::showRefutation));
        break;
    case Attempt::State::Solved:
    case Attempt::State::GivenUp:
        all = onward;
        all.push_back(again);
        if (isDefence)
            all.push_back(choice("showThreat", tr("Show the threat"), &Attempt::showThreat));
    }
    return all;
}

void AttemptCard::refresh(const std::vector<Choice>& onward, const QString& postscript) {
    const Attempt::State state = attempt_.state();
    if (state == Attempt::State::Idle) {
        hide();
        return;
    }
    const bool isOver = state == Attempt::State::Solved || state == Attempt::State::GivenUp;
    const bool isWrong =
        state == Attempt::State::Refuted && attempt_.lastTry()->feedback.isFailure();
    const Tone calm = state == Attempt::State::Solved ? Tone::Active : Tone::Plain;
    setTone(isWrong ? Tone::Problem : calm);
    const QString text =
        PatternWords::joined({AttemptWords::remark(attempt_), isOver ? postscript : QString()});
    ask(AttemptWords::heading(attempt_), text, choices(onward), 2);
}

}  // namespace gomoku
