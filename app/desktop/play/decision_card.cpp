#include "app/desktop/play/decision_card.h"

#include "app/control/play/words.h"

namespace gomoku {

DecisionCard::DecisionCard(CurrentGame& controller, QWidget* parent) : controller_(controller) {
    setParent(parent);
    connect(&controller, &CurrentGame::turnChanged, this, &DecisionCard::refresh);
    inEveryLanguage(this, [this] { refresh(); });
}

void DecisionCard::refresh() {
    setTone(Tone::Active);
    if (controller_->isPaused()) {
        ask(tr("Paused"), tr("The clocks are stopped, and the board is hidden."),
            {{"resume", tr("Resume"), [this] { controller_->setPaused(false); }, true}});
    } else if (controller_->isDrawOffered() && !controller_->live().isOverNetwork()) {
        ask(tr("A draw is offered"),
            tr("%1, do you agree?").arg(nameOf(*controller_->live().drawOfferedTo())),
            {{"agree", tr("Agree"), [this] { controller_->answerDraw(true); }, true},
             {"playOn", tr("Play on"), [this] { controller_->answerDraw(false); }}});
    } else {
        hide();
    }
}

QString DecisionCard::nameOf(Seat seat) const {
    const Game& game = controller_->game();
    if (game.nameOf(seat).empty())
        return Words::colour(controller_->live().position().colourOf(seat));
    return Words::playerName(game.info(), game.finalColourOf(seat)).left(40);
}

}  // namespace gomoku
