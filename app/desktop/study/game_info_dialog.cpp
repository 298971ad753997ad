#include "app/desktop/study/game_info_dialog.h"

#include <QFormLayout>

#include "app/control/play/words.h"
#include "app/desktop/look/form_parts.h"

namespace gomoku {
namespace {

std::array<std::string*, 7> textsOf(GameInfo& info) {
    return {&info.players[Colour::Black],
            &info.players[Colour::White],
            &info.title,
            &info.event,
            &info.round,
            &info.date,
            &info.place};
}

/// After "none", in the order of the list.
constexpr std::array<std::optional<Colour>, 3> winners{Colour::Black, Colour::White, std::nullopt};

}  // namespace

GameInfoDialog::GameInfoDialog(GameInfo info, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Game information"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(22, 20, 22, 18);
    form->setSpacing(10);
    const QStringList labels{Words::colour(Colour::Black),
                             Words::colour(Colour::White),
                             tr("Title"),
                             tr("Event"),
                             tr("Round"),
                             tr("Date"),
                             tr("Place")};
    constexpr std::array names{"black", "white", "title", "event", "round", "date", "place"};
    for (const std::string* text : textsOf(info)) {
        auto* field = new QLineEdit(QString::fromStdString(*text));
        field->setObjectName(names.at(fields_.size()));
        field->setMinimumWidth(fontInfo().pixelSize() * 22);
        form->addRow(labels[std::ssize(fields_)], field);
        fields_.push_back(field);
    }

    result_->addItem(tr("Not stated"));
    for (const std::optional<Colour> winner : winners) {
        if (info.result && info.result->winner == winner) firstResult_ = result_->count();
        result_->addItem(Words::result(winner));
    }
    result_->setCurrentIndex(firstResult_);
    form->addRow(tr("Result"), result_);

    auto* buttons = makeButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
}

GameInfo GameInfoDialog::appliedTo(GameInfo info) const {
    const auto texts = textsOf(info);
    for (std::size_t index = 0; index < texts.size(); ++index) {
        if (fields_[index]->isModified()) *texts[index] = fields_[index]->text().toStdString();
    }
    if (const int chosen = result_->currentIndex(); chosen != firstResult_) {
        info.result =
            chosen == 0 ? std::nullopt : std::optional(StatedResult{winners.at(chosen - 1)});
    }
    return info;
}

}  // namespace gomoku
