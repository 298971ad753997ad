#include "app/desktop/play/status_card.h"

#include <QVBoxLayout>

#include "app/control/play/coach_words.h"
#include "app/control/play/opening_words.h"
#include "app/control/play/words.h"

namespace gomoku {

StatusCard::StatusCard(const GameController& controller, const Session& session, QAction& review)
    : controller_(controller), scoreboard_(session.scoreboard()) {
    QFont large = result_->font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    result_->setFont(large);
    again_->setProperty("role", "primary");
    auto* grid = new QGridLayout(buttons_);
    grid->setContentsMargins(0, 8, 0, 2);
    grid->addWidget(again_, 0, 0);
    grid->addWidget(review_, 0, 1);
    grid->addWidget(otherLevel_, 1, 0, 1, 2);
    for (QPushButton* button : {again_, review_, otherLevel_}) button->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{heading_, result_, detail_, buttons_})
        layout->addWidget(widget);

    connect(again_, &QPushButton::clicked, this, [this] { emit playAgainChosen(std::nullopt); });
    connect(review_, &QPushButton::clicked, &review, &QAction::trigger);
    connect(otherLevel_, &QPushButton::clicked, this, [this] { emit playAgainChosen(suggestion_); });
    connect(&controller, &GameController::changed, this, &StatusCard::refresh);
    connect(&session, &Session::scoreboardChanged, this, &StatusCard::refresh);
    inEveryLanguage(this, [this] { refresh(); });
}

void StatusCard::refresh() {
    const std::optional<Outcome>& outcome = controller_.position().outcome();
    heading_->setVisible(!outcome);
    result_->setVisible(outcome.has_value());
    buttons_->setVisible(outcome.has_value());
    setTone(outcome ? Tone::Active : Tone::Plain);
    outcome ? showOutcome(*outcome) : showProgress();
}

void StatusCard::showProgress() {
    const Position& position = controller_.position();
    const auto opening = controller_.isPaused() ? std::nullopt : controller_.game().namedOpening();
    heading_->setText(tr("Move %1").arg(position.moveCount() + 1) +
                      (opening ? " · " + OpeningWords::name(*opening) : QString()));
    QStringList lines{Words::rules(position.rules())};
    if (controller_.isComputersTurn() && !controller_.isThinking() && !controller_.isPaused()) {
        lines << tr("Step forward, or choose Move now to let the computer go on from here.");
    } else if (const auto hint = controller_.hint()) {
        lines << CoachWords::hint(*hint, position);
    } else if (position.board().stoneCount() == 0 && controller_.isPersonsTurn()) {
        lines << tr("Click where two lines cross to place a stone.");
    }
    detail_->setText(lines.join('\n'));
}

void StatusCard::showOutcome(const Outcome& outcome) {
    const auto person = lonePerson(controller_.players());
    const bool personWon = person && outcome.winner == controller_.position().colourOf(*person);
    result_->setText(personWon ? tr("You win!") : Words::result(outcome.winner));
    QStringList lines{Words::reason(outcome)};
    suggestion_.reset();
    if (person && controller_.players()[opponent(*person)].level) {
        const int level = *controller_.players()[opponent(*person)].level;
        const Scoreboard::Score score = scoreboard_.against(level);
        lines << tr("Against level %1 you have won %2 and lost %3.")
                     .arg(level)
                     .arg(score.wins)
                     .arg(score.losses);
        suggestion_ = scoreboard_.suggestionAfter(level);
    }
    detail_->setText(lines.join('\n'));
    again_->setText(tr("Play again"));
    review_->setText(tr("Review the game"));
    review_->setVisible(engine::canPlay(controller_.game().rules()));
    otherLevel_->setText(tr("Try level %1").arg(suggestion_.value_or(0)));
    otherLevel_->setVisible(suggestion_.has_value());
}

}  // namespace gomoku
