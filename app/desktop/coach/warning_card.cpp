#include "app/desktop/coach/warning_card.h"

#include "app/control/coach/verdict_words.h"
#include "app/control/play/words.h"
#include "app/desktop/coach/board_marks.h"

namespace gomoku {

WarningCard::WarningCard(const Desk& desk, LineCard& line)
    : controller_(desk.controller), line_(line), watch_(desk.controller) {
    setTone(Tone::Problem);
    const auto applySettings = [this, &settings = desk.settings] {
        watch_.setEnabled(settings.isOn(Settings::Switch::WarnOfLoss));
    };
    connect(&desk.settings, &Settings::changed, this, applySettings);
    applySettings();

    desk.board.addOverlay([this](BoardPicture& picture) {
        if (isInUse() && !controller_->isLookingBack()) markFault(picture, *watch_.warning());
    });
    connect(&watch_, &LossWatch::changed, &desk.board, &BoardPresenter::redraw);
    connect(&watch_, &LossWatch::failed, &desk.notices, &Notices::showProblem);
    connect(&watch_, &LossWatch::changed, this, &WarningCard::refresh);
    connect(&controller_, &CurrentGame::turnChanged, this, &WarningCard::refresh);
    connect(&line, &LineCard::started, this, &WarningCard::refresh);
    connect(&line, &LineCard::dismissed, this, &WarningCard::refresh);
    inEveryLanguage(this, [this] { refresh(); });
}

bool WarningCard::isInUse() const {
    return watch_.warning() && !controller_->isPaused() && !line_.isShowing();
}

void WarningCard::refresh() {
    if (!isInUse()) {
        hide();
        return;
    }
    const JudgedMove& warning = *watch_.warning();
    const auto showWhy = [this, why = warning.why, allowed = warning.verdict.allowed] {
        line_.play(allowed ? why.after : why.start, allowed ? allowed->line : why.line);
    };
    setNote(VerdictWords::note(warning.verdict, warning.why));
    ask(tr("%1 loses by force").arg(Words::action(warning.move)),
        VerdictWords::reason(warning.verdict, warning.why),
        {{"takeItBack", tr("Take it back"), [this] { watch_.takeBack(); }, true},
         {"showWhy", tr("Show why"), showWhy},
         {"playOn", tr("Play on"), [this] { watch_.dismiss(); }}});
}

}  // namespace gomoku
