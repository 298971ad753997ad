#include "app/desktop/play/decision_card.h"

#include "app/control/play/coach_words.h"
#include "app/control/play/words.h"

namespace gomoku {

DecisionCard::DecisionCard(GameController& controller, LossWatch& lossWatch, QWidget* parent)
    : controller_(controller), lossWatch_(lossWatch) {
    setParent(parent);
    connect(&controller, &GameController::turnChanged, this, &DecisionCard::refresh);
    connect(&lossWatch, &LossWatch::changed, this, &DecisionCard::refresh);
    inEveryLanguage(this, [this] { refresh(); });
}

void DecisionCard::refresh() {
    const auto& warning = lossWatch_.warning();
    setTone(Tone::Active);
    if (controller_.isPaused()) {
        ask(tr("Paused"), tr("The clocks are stopped, and the board is hidden."),
            {{"resume", tr("Resume"), [this] { controller_.setPaused(false); }, true}});
    } else if (controller_.isDrawOffered()) {
        ask(tr("A draw is offered"), tr("%1, do you agree?").arg(nameOf(*controller_.live().drawOfferedTo())),
            {{"agree", tr("Agree"), [this] { controller_.answerDraw(true); }, true},
             {"playOn", tr("Play on"), [this] { controller_.answerDraw(false); }}});
    } else if (warning) {
        setTone(Tone::Problem);
        ask(tr("%1 loses by force").arg(Words::action(warning->move)),
            CoachWords::win(opponent(warning->move.colour()), warning->win),
            {{"takeItBack", tr("Take it back"), [this] { lossWatch_.takeBack(); }, true},
             {"playOn", tr("Play on"), [this] { lossWatch_.dismiss(); }}});
    } else {
        hide();
    }
}

QString DecisionCard::nameOf(Seat seat) const {
    const Game& game = controller_.game();
    if (game.nameOf(seat).empty()) return Words::colour(controller_.live().position().colourOf(seat));
    return Words::playerName(game.info(), game.finalColourOf(seat)).left(40);
}

}  // namespace gomoku
