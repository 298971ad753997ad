#include "app/desktop/coach/hint_card.h"

#include "app/control/coach/hint_words.h"
#include "app/control/coach/pattern_words.h"
#include "app/desktop/coach/board_marks.h"

namespace gomoku {

HintCard::HintCard(CurrentGame& controller, BoardPresenter& presenter, LineCard& line)
    : controller_(controller), presenter_(presenter), line_(line) {
    setObjectName("hintCard");
    // The button stands above the text, whose height varies, so that it stays under the pointer.
    auto* rows = static_cast<QVBoxLayout*>(layout());
    rows->insertLayout(1, rows->takeAt(rows->count() - 1)->layout());
    presenter.addOverlay([this](BoardPicture& picture) { draw(picture); });
    connect(&controller, &CurrentGame::hintChanged, this, [this] {
        if (!controller_->hint()) stage_ = Stage::What;
        refresh();
    });
    connect(&controller, &CurrentGame::gameReplaced, this, &HintCard::refresh);
    connect(&line, &LineCard::started, this, &HintCard::refresh);
    connect(&line, &LineCard::dismissed, this, &HintCard::refresh);
    inEveryLanguage(this, [this] { refresh(); });
}

bool HintCard::isInUse() const {
    return controller_->hint() && controller_->mode() == Mode::Play && !line_.isShowing();
}

void HintCard::advance() {
    line_.dismiss();
    if (!controller_->hint()) {
        stage_ = Stage::What;
        controller_->findHint();
        return;
    }
    stage_ = stage_ == Stage::What ? Stage::Where : Stage::Move;
    refresh();
    presenter_.redraw();
}

void HintCard::refresh() {
    if (!isInUse()) {
        hide();
    } else if (const auto& advice = controller_->hint()->advice) {
        showAdvice(*advice);
    } else {
        setNote({});
        ask(tr("Hint"), HintWords::whole(*controller_->hint(), controller_->position()));
    }
}

void HintCard::showAdvice(const coach::Advice& advice) {
    const Position& position = controller_->position();
    const QString heading = tr("Hint %1 of 3").arg(static_cast<int>(stage_) + 1);
    const auto next = [this] { advance(); };
    const auto showWhy = [this, line = advice.outlook.line] {
        line_.play(controller_->position(), line);
    };
    setNote(stage_ == Stage::Where ? QString() : HintWords::note(advice));
    if (stage_ == Stage::What) {
        ask(heading, HintWords::what(advice, position), {{"nextHint", tr("Show where"), next}});
    } else if (stage_ == Stage::Where) {
        const QString text = PatternWords::joined(
            {HintWords::what(advice, position), HintWords::where(advice, position)});
        ask(heading, text, {{"nextHint", tr("Show the move"), next}});
    } else if (advice.outlook.isProved() && advice.outlook.reply()) {
        ask(heading, HintWords::move(advice, position), {{"showWhy", tr("Show why"), showWhy}});
    } else {
        ask(heading, HintWords::move(advice, position));
    }
}

void HintCard::draw(BoardPicture& picture) const {
    if (!isInUse() || !controller_->hint()->advice) return;
    const coach::Advice& advice = *controller_->hint()->advice;
    if (stage_ != Stage::Move) picture.hint.reset();
    if (stage_ == Stage::What) return;
    ringPattern(picture, advice.pattern);
    if (stage_ == Stage::Where && advice.pattern.stonesOn(picture.board).empty()) {
        picture.allowedArea = coach::areaAround(advice.move, picture.board.size());
    }
}

}  // namespace gomoku
