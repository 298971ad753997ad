#include "app/desktop/panels/study_cards.h"

#include <QGridLayout>
#include <QScopedValueRollback>

#include "app/control/wording/opening_words.h"
#include "app/control/wording/words.h"

namespace gomoku {

RecordCard::RecordCard(const GameController& controller, QAction& editInformation) : controller_(controller) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 8, 6, 8);
    layout->setSpacing(1);
    int row = 0;
    for (QLabel* label : {players_, occasion_, standing_, problem_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addWidget(label, row++, 0);
    }
    layout->addWidget(makeToolButton(&editInformation), 0, 1, row, 1, Qt::AlignTop);
    layout->setColumnStretch(0, 1);
    connect(&controller, &GameController::changed, this, &RecordCard::refresh);
    inEveryLanguage(this, [this] { refresh(); });
}

void RecordCard::refresh() {
    const Game& game = controller_.game();
    const GameInfo& info = game.info();
    setShortened(*players_,
                 tr("%1 – %2", "Black's name and White's")
                     .arg(Words::playerName(info, Colour::Black), Words::playerName(info, Colour::White)),
                 2);

    QStringList occasion{Words::rules(game.rules())};
    if (const auto opening = game.namedOpening()) occasion << OpeningWords::name(*opening);
    if (info.result) occasion << Words::result(info.result->winner);
    for (const std::string& text : {info.date, info.event, info.title})
        occasion << QString::fromStdString(text).simplified();
    occasion.removeAll(QString());
    setShortened(*occasion_, occasion.join(" · "), 2);

    const Position& position = game.position();
    const QString next =
        position.isOver() ? Words::reason(*position.outcome()) : Words::toMove(position.turn());
    standing_->setText(position.moveCount() == 0 ? next
                                                 : tr("Move %1").arg(position.moveCount()) + " · " + next);
    problem_->setText(game.firstIllegal() ? Words::illegalMove(*game.firstIllegal()) : QString());
    problem_->setVisible(game.firstIllegal().has_value());
}

CommentBox::CommentBox(GameController& controller) : controller_(controller) {
    setTabChangesFocus(true);
    setAcceptDrops(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(this, &QPlainTextEdit::textChanged, this, &CommentBox::store);
    connect(&controller, &GameController::changed, this, &CommentBox::refresh);
    inEveryLanguage(this, [this] {
        setPlaceholderText(tr("Comment"));
        setAccessibleName(placeholderText());
    });
    refresh();
}

void CommentBox::refresh() {
    if (storing_) return;
    typedLast_ = false;
    if (shown_ == controller_.game().notes().comment) return;
    shown_ = controller_.game().notes().comment;
    const QSignalBlocker blocker(this);
    setPlainText(QString::fromStdString(shown_));
}

void CommentBox::store() {
    // The signal also comes for a change of font or theme, which is no edit.
    if (!document()->isModified()) return;
    document()->setModified(false);
    const QScopedValueRollback guard(storing_, true);
    shown_ = toPlainText().toStdString();
    controller_.edit([this](Game& game) { game.setComment(shown_); }, std::exchange(typedLast_, true));
}

}  // namespace gomoku
