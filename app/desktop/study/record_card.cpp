#include "app/desktop/study/record_card.h"

#include <QFileInfo>
#include <QGridLayout>

#include "app/control/base/file_names.h"
#include "app/control/base/text.h"
#include "app/control/play/opening_words.h"
#include "app/control/play/words.h"
#include "app/desktop/board/rule_question.h"

namespace gomoku {
namespace {

/// Whether the game is over at the cursor, but under some other rule would not have ended in this
/// way.
bool endsOtherwiseUnderAnotherRule(const Game& game) {
    const std::optional<Outcome>& outcome = game.position().outcome();
    if (!outcome) return false;
    Record other = game.record();
    return std::ranges::any_of(winRules, [&](WinRule rule) {
        other.rules.winRule = rule;
        if (other.rules.error()) return false;
        const std::optional<Outcome> there =
            replay(other, std::span(game.line()).first(game.depth() + 1)).position.outcome();
        return !there || there->winner != outcome->winner;
    });
}

}  // namespace

RecordCard::RecordCard(const Desk& desk, QAction& editInformation, QAction& chooseRule)
    : desk_(desk), controller_(desk.controller), files_(desk.session.files()) {
    standing_->setObjectName("standing");
    // Chinese may come from another font, whose lines are taller.
    opening_->setMinimumHeight(opening_->fontMetrics().size(0, "棋").height());
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 6, 6, 4);
    layout->setSpacing(1);
    int row = 0;
    for (QLabel* label : {heading_, occasion_, standing_, opening_, problem_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addWidget(label, row, 0, 1, row < 2 ? 1 : 3);
        ++row;
    }
    layout->addWidget(question_, row, 0, 1, 3);
    question_->layout()->setContentsMargins(6, 6, 6, 6);
    question_->hide();
    QToolButton* rule = makeToolButton(&chooseRule);
    rule->setPopupMode(QToolButton::InstantPopup);
    rule->setToolButtonStyle(Qt::ToolButtonTextOnly);
    layout->addWidget(rule, 0, 1, 2, 1, Qt::AlignTop);
    layout->addWidget(makeToolButton(&editInformation), 0, 2, 2, 1, Qt::AlignTop);
    layout->setColumnStretch(0, 1);
    connect(&controller_, &CurrentGame::changed, this, &RecordCard::refresh);
    inEveryLanguage(this, [this] { refresh(); });
}

/// A library or a study names no players, and goes by its title or its file.
QString RecordCard::heading() const {
    const GameInfo& info = controller_->game().info();
    if (info.players[Colour::Black].empty() && info.players[Colour::White].empty()) {
        if (!info.title.empty()) return oneLine(info.title);
        const auto& source = files_.source();
        if (source && !files_.isOwnFile(source->path))
            return FileNames::shown(QFileInfo(source->path).completeBaseName());
    }
    return tr("%1 – %2", "Black's name and White's")
        .arg(Words::playerName(info, Colour::Black), Words::playerName(info, Colour::White));
}

void RecordCard::refresh() {
    if (controller_->mode() != Mode::Study) return;
    const Game& game = controller_->game();
    const GameInfo& info = game.info();
    setShortened(*heading_, heading(), 2);

    QStringList occasion{Words::rulesOf(game.record())};
    if (info.result) occasion << Words::result(info.result->winner);
    for (const std::string& text : {info.date, info.event, info.title}) occasion << oneLine(text);
    occasion.removeAll(QString());
    occasion.removeAll(heading());
    setShortened(*occasion_, occasion.join(" · "), 2);

    const Position& position = game.position();
    const bool isInDoubt = game.record().isRuleAssumed && endsOtherwiseUnderAnotherRule(game);
    QStringList standing;
    if (position.moveCount() > 0) standing << Words::moveNumber(position);
    if (!isInDoubt)
        standing << (position.isOver() ? Words::reason(*position.outcome())
                                       : Words::toMove(position.turn()));
    standing_->setText(standing.join(" · "));
    question_->setVisible(isInDoubt);
    if (isInDoubt)
        question_->ask(RuleQuestion::title(), tr("It decides who has won here."),
                       RuleQuestion::choices(desk_), 2);
    const std::optional<NamedOpening> opening = game.namedOpening();
    opening_->setText(opening ? OpeningWords::name(*opening) : " ");
    problem_->setText(game.firstIllegal() ? Words::illegalMove(*game.firstIllegal()) : QString());
    problem_->setVisible(game.firstIllegal() && !isInDoubt);
}

}  // namespace gomoku
