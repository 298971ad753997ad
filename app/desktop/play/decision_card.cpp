#include "app/desktop/play/decision_card.h"

#include "app/control/play/coach_words.h"
#include "app/control/play/opening_words.h"
#include "app/control/play/words.h"

namespace gomoku {

DecisionCard::DecisionCard(GameController& controller, LossWatch& lossWatch, QWidget* parent)
    : controller_(controller), lossWatch_(lossWatch) {
    setParent(parent);
    connect(&controller, &GameController::changed, this, &DecisionCard::refresh);
    connect(&lossWatch, &LossWatch::changed, this, &DecisionCard::refresh);
    inEveryLanguage(this, [this] { refresh(); });
}

void DecisionCard::refresh() {
    const Position& position = controller_.position();
    const auto& warning = lossWatch_.warning();
    setTone(warning && !controller_.isPaused() ? Tone::Problem : Tone::Active);
    if (controller_.isPaused()) {
        ask(tr("Paused"), tr("The clocks are stopped, and the board is hidden."),
            {{tr("Resume"), [this] { controller_.setPaused(false); }, true}});
    } else if (controller_.isDrawOffered()) {
        ask(tr("A draw is offered"), tr("%1, do you agree?").arg(nameOf(opponent(position.seatToAct()))),
            {{tr("Agree"), [this] { controller_.answerDraw(true); }, true},
             {tr("Play on"), [this] { controller_.answerDraw(false); }}});
    } else if (warning) {
        ask(tr("%1 loses by force").arg(Words::action(warning->move)),
            CoachWords::win(opponent(warning->move.colour()), warning->win),
            {{tr("Take it back"), [this] { lossWatch_.takeBack(); }, true},
             {tr("Play on"), [this] { lossWatch_.dismiss(); }}});
    } else if (!position.isOver() && !position.opening().isOver()) {
        guideOpening();
    } else if (const QString decisions = lastDecisions(); !decisions.isEmpty() && !position.isOver()) {
        setTone(Tone::Plain);
        ask(tr("The colours are settled"), decisions);
    } else {
        hide();
    }
}

QString DecisionCard::nameOf(Seat seat) const {
    const Player& player = controller_.players()[seat];
    if (!player.isPerson()) return Words::player(player);
    QString name = QString::fromStdString(controller_.game().nameOf(seat)).simplified().left(40);
    if (!name.isEmpty()) return name;
    if (lonePerson(controller_.players())) return tr("You");
    return controller_.position().opening().isOver() ? Words::colour(controller_.position().colourOf(seat))
                                                     : Words::seat(seat);
}

/// What the other seat chose or declared in its last turn. The board does not show it.
QString DecisionCard::lastDecisions() const {
    const Game& game = controller_.game();
    constexpr int mostOpeningStones = 6;
    if (!hasSwap(game.rules().opening) || game.position().moveCount() > mostOpeningStones) return {};
    const std::vector<Seat> acting = game.seatsAlongLine();
    QStringList lines;
    for (std::size_t depth = game.depth(); depth > 0; --depth) {
        const Action action = game.tree().action(game.line()[depth]);
        if (acting[depth] == game.position().seatToAct()) break;
        if (action.isOpeningDecision() && !action.hasPoint())
            lines.prepend(Words::decision(nameOf(acting[depth]), action));
    }
    return lines.join('\n');
}

void DecisionCard::guideOpening() {
    const Position& position = controller_.position();
    std::vector<Action> actions{Action::take(Colour::Black), Action::take(Colour::White), Action::extend()};
    for (int count = 1; count <= position.opening().step().count; ++count)
        actions.push_back(Action::declare(count));
    std::vector<Choice> choices;
    for (const Action action : actions) {
        if (!controller_.isPersonsTurn() || position.refusal(action)) continue;
        choices.push_back(
            {OpeningWords::choice(action, position), [this, action] { controller_.act(action); }});
    }
    const bool isYou =
        controller_.mode() == Mode::Play && lonePerson(controller_.players()) == position.seatToAct();
    QStringList lines{lastDecisions(),
                      controller_.isPersonsTurn() ? OpeningWords::instruction(position) : QString()};
    lines.removeAll(QString());
    ask(isYou ? tr("Your decision") : tr("%1 decides").arg(nameOf(position.seatToAct())), lines.join('\n'),
        choices, choices.size() > 3 ? 8 : 2);
}

}  // namespace gomoku
