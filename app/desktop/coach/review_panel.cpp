#include "app/desktop/coach/review_panel.h"

#include "app/control/coach/coach_words.h"
#include "app/control/coach/pattern_words.h"
#include "app/control/coach/verdict_words.h"
#include "app/control/play/words.h"
#include "app/desktop/coach/chance_graph.h"

namespace gomoku {
namespace {

constexpr int heightOfAllCardsInLetters = 35;

}  // namespace

ReviewPanel::ReviewPanel(CurrentGame& controller, Coach& coach, const Commands& commands)
    : controller_(controller),
      coach_(coach),
      commands_(commands),
      summary_(new SummaryCard(controller, coach.reviewer(), commands)) {
    auto* graphLayout = new QVBoxLayout(graphCard_);
    graphLayout->setContentsMargins(8, 6, 8, 4);
    graphLayout->setSpacing(0);
    title_->setIndent(6);
    graphLayout->addWidget(title_);
    graphLayout->addWidget(new ChanceGraph(controller, coach.reviewer()));
    progress_->setTextVisible(false);
    card_->layout()->addWidget(progress_);
    layout_->setContentsMargins({});
    layout_->setSpacing(7);
    layout_->addWidget(summary_);
    layout_->addWidget(graphCard_);
    layout_->addWidget(card_);
    layout_->addWidget(&coach.lineCard());
    layout_->addStretch();

    connect(&controller, &CurrentGame::changed, this, &ReviewPanel::refresh);
    connect(&coach.reviewer(), &GameReviewer::changed, this, &ReviewPanel::refresh);
    connect(&coach.lineCard(), &LineCard::started, this, &ReviewPanel::refresh);
    connect(&coach.lineCard(), &LineCard::dismissed, this, &ReviewPanel::refresh);
    inEveryLanguage(this, [this] {
        title_->setText(tr("Black's chances"));
        refresh();
    });
}

/// With too little room the graph goes last, so that the verdict's buttons are in sight without
/// scrolling.
void ReviewPanel::resizeEvent(QResizeEvent* /*event*/) {
    const bool hasRoom =
        parentWidget()->height() >= heightOfAllCardsInLetters * fontInfo().pixelSize();
    const int place = hasRoom ? 1 : 3;
    if (layout_->indexOf(graphCard_) == place) return;
    layout_->removeWidget(graphCard_);
    layout_->insertWidget(place, graphCard_);
}

void ReviewPanel::refresh() {
    if (controller_->mode() != Mode::Study) return;
    GameReviewer& reviewer = coach_.reviewer();
    const coach::Review review = reviewer.review();
    const bool isReviewed = !review.empty() && !reviewer.isRunning();
    summary_->follow(review);
    summary_->setVisible(isReviewed);
    graphCard_->setVisible(isReviewed);
    card_->setNote({});
    progress_->setVisible(reviewer.isRunning());
    progress_->setValue(qRound(100 * reviewer.progress()));
    card_->setTone(Card::Tone::Plain);
    if (reviewer.isRunning()) {
        card_->ask(tr("Reviewing the game…"), {},
                   {{"cancelReview", tr("Cancel"), [&reviewer] { reviewer.cancel(); }}});
    } else if (coach_.lineCard().isShowing()) {
        card_->hide();
    } else if (!review.empty()) {
        showVerdict(review);
    } else if (reviewer.canStart()) {
        card_->ask(tr("Where did it go wrong?"), {},
                   {{"reviewGame", tr("Review the game"), [this] { commands_["review"].trigger(); },
                     true}});
    } else {
        card_->ask(tr("Nothing to review"), engine::canPlay(controller_->game().rules())
                                                ? QString()
                                                : Words::computerCannotPlay());
    }
}

std::vector<Choice> ReviewPanel::choicesFor(const coach::Review& review,
                                            const std::optional<JudgedMove>& move) {
    const coach::ReviewedMove* turning = coach::turningPoint(review);
    const bool isTurningPoint = turning != nullptr && turning->node == controller_->game().cursor();
    std::vector<Choice> choices;
    if (move && !move->why.line.empty()) {
        choices.push_back({"showWhy", tr("Show why"), [this] { coach_.showWhy(); }, true});
    }
    if (move && move->verdict.allowed) {
        choices.push_back({"showLoss", tr("Show the loss"), [this] { coach_.showLoss(); }});
    }
    const coach::ReviewedMove* chance =
        move ? coach::lastChanceBefore(review, move->node) : nullptr;
    if (move && (move->verdict.isBad() || move->verdict.isLineInstead() || isTurningPoint)) {
        choices.push_back(
            {"tryAgain", tr("Try again"), [this] { commands_["tryAgain"].trigger(); }});
    } else if (turning != nullptr && (chance == nullptr || chance == turning)) {
        chance = nullptr;
        const auto goThere = [this, node = turning->node] { controller_->goTo(node); };
        choices.push_back({"turningPoint", tr("Go to the turning point"), goThere});
    }
    if (chance != nullptr) {
        const auto goBack = [this, node = chance->node] { controller_->goTo(node); };
        choices.push_back({"lastChance", tr("Go back to move %1").arg(chance->number), goBack});
    }
    return choices;
}

void ReviewPanel::showVerdict(const coach::Review& review) {
    const std::optional<JudgedMove> move = coach_.reviewer().moveAtCursor();
    const coach::ReviewedMove* turning = coach::turningPoint(review);
    const bool isTurningPoint = turning != nullptr && turning->node == controller_->game().cursor();
    const std::vector<Choice> choices = choicesFor(review, move);
    if (!move) {
        card_->ask(Words::moveNumber(controller_->position()),
                   tr("Choose a move to see what the coach makes of it."), choices);
        return;
    }

    const coach::Verdict& verdict = move->verdict;
    const int number = controller_->position().moveCount();
    QStringList heading{QString("%1. %2").arg(number).arg(Words::action(move->move))};
    if (verdict.grade) heading << CoachWords::grade(*verdict.grade);
    if (isTurningPoint) heading << tr("Turning point");
    QString text = VerdictWords::verdict(verdict, move->why);
    if (isTurningPoint && !verdict.isBad() && move->why.line.empty()) {
        text = PatternWords::joined(
            {tr("No one move was a clear mistake, but the most slipped away here."), text});
    }
    card_->setTone(verdict.grade >= coach::Grade::Mistake ? Card::Tone::Problem
                                                          : Card::Tone::Plain);
    if (const coach::ReviewedMove* chance = coach::lastChanceBefore(review, move->node)) {
        text = PatternWords::joined({text, VerdictWords::lastChance(chance->number)});
    } else if (turning != nullptr && verdict.isBad() && verdict.mover == turning->verdict.mover &&
               number > turning->number) {
        text =
            PatternWords::joined({text, tr("The trouble began at move %1.").arg(turning->number)});
    }
    QStringList notes{VerdictWords::note(verdict, move->why)};
    if (verdict.isBad())
        notes << tr("Red ring: this move. ✓: the better one. !: the reply. Orange: the shape.");
    notes.removeAll(QString());
    card_->setNote(notes.join('\n'));
    card_->ask(heading.join(" · "), text, choices, 2);
}

}  // namespace gomoku
