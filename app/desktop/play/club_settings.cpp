#include "app/desktop/play/club_settings.h"

#include "app/control/play/opening_words.h"
#include "app/control/play/words.h"
#include "app/desktop/look/form_parts.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

using Kind = TimeControl::Kind;

ClubSettings::ClubSettings(QFormLayout& form, const GameSetup& setup)
    : QObject(&form), form_(form), summary_(makeSummaryLabel()) {
    opening_->setObjectName("opening");
    for (const OpeningRule rule : openingRules) {
        const QString usual =
            rule == OpeningRule::Free ? QString() : " · " + Words::winRule(usualWinRule(rule));
        opening_->addItem(OpeningWords::rule(rule) + usual);
    }
    opening_->setCurrentIndex(static_cast<int>(setup.rules.opening));
    form.addRow(tr("Opening rule"), opening_);
    form.addRow(QString(), summary_);

    start_->setObjectName("start");
    start_->addItem(tr("The empty board"));
    for (int index = 0; index < NamedOpening::count; ++index)
        start_->addItem(OpeningWords::name(NamedOpening(index)));
    start_->setCurrentIndex(setup.start ? setup.start->index() + 1 : 0);
    form.addRow(tr("Start from"), start_);
    addClock(setup.timeControl);

    for (QComboBox* box : {opening_, start_, clock_})
        connect(box, &QComboBox::currentIndexChanged, this, &ClubSettings::refresh);
    connect(opening_, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (openingRules.at(index) != OpeningRule::Free)
            emit presetChosen(usualWinRule(openingRules.at(index)));
    });
    refresh();
}

void ClubSettings::addClock(const TimeControl& control) {
    clock_->setObjectName("clock");
    clock_->addItems({tr("None", "no clock"), tr("Time per move"), tr("Time per game")});
    clock_->setCurrentIndex(static_cast<int>(control.kind));
    auto* row = new QHBoxLayout;
    row->addWidget(clock_, 1);
    const bool isPerMove = control.kind == Kind::PerMove;
    const bool isPerGame = control.kind == Kind::PerGame;
    row->addWidget(
        setUpNumber(moveSeconds_, "moveSeconds", 3, 3600, isPerMove ? control.time.count() : 30));
    row->addWidget(setUpNumber(gameMinutes_, "gameMinutes", 1, 600,
                               isPerGame ? control.time.count() / 60 : 10));
    row->addWidget(
        setUpNumber(increment_, "increment", 0, 600, isPerGame ? control.increment.count() : 5));
    setSentence(*moveSeconds_, tr("%1 s"));
    setSentence(*gameMinutes_, tr("%1 min"));
    setSentence(*increment_, tr("+ %1 s a move"));
    form_.addRow(tr("Clock"), row);
    clock_->setAccessibleName(tr("Clock"));
}

void ClubSettings::applyTo(GameSetup& setup) const {
    using std::chrono::seconds;
    setup.rules.opening = openingRules.at(opening_->currentIndex());
    if (start_->currentIndex() > 0) setup.start = NamedOpening(start_->currentIndex() - 1);
    const auto kind = static_cast<Kind>(clock_->currentIndex());
    if (kind == Kind::PerMove) setup.timeControl = {kind, seconds(moveSeconds_->value())};
    if (kind == Kind::PerGame)
        setup.timeControl = {kind, seconds(60 * gameMinutes_->value()),
                             seconds(increment_->value())};
}

void ClubSettings::refresh() {
    const OpeningRule rule = openingRules.at(opening_->currentIndex());
    summary_->setText(OpeningWords::summary(rule));
    form_.setRowVisible(summary_, rule != OpeningRule::Free);
    const auto kind = static_cast<Kind>(clock_->currentIndex());
    moveSeconds_->setVisible(kind == Kind::PerMove);
    gameMinutes_->setVisible(kind == Kind::PerGame);
    increment_->setVisible(kind == Kind::PerGame);
    emit changed();
}

}  // namespace gomoku
