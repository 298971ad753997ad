#include "app/desktop/study/record_card.h"

#include <QFileInfo>
#include <QGridLayout>

#include "app/control/base/file_names.h"
#include "app/control/base/text.h"
#include "app/control/play/opening_words.h"
#include "app/control/play/words.h"

namespace gomoku {

RecordCard::RecordCard(const CurrentGame& controller, const GameFiles& files, QAction& editInformation)
    : controller_(controller), files_(files) {
    standing_->setObjectName("standing");
    // Chinese may come from another font, whose lines are taller.
    opening_->setMinimumHeight(opening_->fontMetrics().size(0, "棋").height());
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 6, 6, 4);
    layout->setSpacing(1);
    int row = 0;
    for (QLabel* label : {heading_, occasion_, standing_, opening_, problem_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addWidget(label, row++, 0);
    }
    layout->addWidget(makeToolButton(&editInformation), 0, 1, row, 1, Qt::AlignTop);
    layout->setColumnStretch(0, 1);
    connect(&controller, &CurrentGame::changed, this, &RecordCard::refresh);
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

    QStringList occasion{Words::rules(game.rules())};
    if (info.result) occasion << Words::result(info.result->winner);
    for (const std::string& text : {info.date, info.event, info.title}) occasion << oneLine(text);
    occasion.removeAll(QString());
    occasion.removeAll(heading());
    setShortened(*occasion_, occasion.join(" · "), 2);

    const Position& position = game.position();
    const QString next =
        position.isOver() ? Words::reason(*position.outcome()) : Words::toMove(position.turn());
    standing_->setText(position.moveCount() == 0 ? next : Words::moveNumber(position) + " · " + next);
    const std::optional<NamedOpening> opening = game.namedOpening();
    opening_->setText(opening ? OpeningWords::name(*opening) : " ");
    problem_->setText(game.firstIllegal() ? Words::illegalMove(*game.firstIllegal()) : QString());
    problem_->setVisible(game.firstIllegal().has_value());
}

}  // namespace gomoku
