#include "app/desktop/print/game_form.h"

#include "app/control/base/text.h"
#include "app/print/game_chapter.h"

namespace gomoku {
namespace {

constexpr int atEachComment = 1;

}  // namespace

GameForm::GameForm(Game game) : game_(std::move(game)) {
    const print::GameStyle usual = print::GameStyle::usualFor(game_.record());
    diagrams_->setObjectName("diagrams");
    comments_->setObjectName("withComments");
    variations_->setObjectName("withVariations");
    diagrams_->addItem(tr("As few as possible"));
    diagrams_->insertItem(atEachComment, tr("One at each comment"));
    for (const int moves : {10, 20, 30, 50})
        diagrams_->addItem(tr("One every %1 moves").arg(moves), moves);
    diagrams_->setCurrentIndex(diagrams_->findData(usual.movesPerDiagram.value_or(0)));
    comments_->setChecked(usual.hasComments);
    variations_->setChecked(usual.hasVariations);

    title_->setObjectName("gameTitle");
    title_->setText(oneLine(game_.info().title));
    form().addRow(tr("Title"), title_);
    connect(title_, &QLineEdit::textChanged, this, &HandoutForm::changed);
    form().addRow(tr("Diagrams"), diagrams_);
    connect(diagrams_, &QComboBox::currentIndexChanged, this, &HandoutForm::changed);
    for (QCheckBox* box : {comments_, variations_}) {
        form().addRow(QString(), box);
        connect(box, &QCheckBox::toggled, this, &HandoutForm::changed);
    }
}

HandoutForm::Maker GameForm::maker() const {
    const QVariant moves = diagrams_->currentData();
    const print::GameStyle style{
        .movesPerDiagram = moves.isValid() ? std::optional(moves.toInt()) : std::nullopt,
        .breaksAtComments = diagrams_->currentIndex() == atEachComment,
        .hasComments = comments_->isChecked(),
        .hasVariations = variations_->isChecked()};
    Game game = game_;
    GameInfo info = game.info();
    info.title = title_->text().toStdString();
    game.setInfo(info);
    return [game, style](const std::stop_token& /*stop*/) {
        return print::Handout{print::GameChapter::of(game, style)};
    };
}

}  // namespace gomoku
