#include "app/desktop/documents/empty_record_dialog.h"

#include <QFormLayout>

#include "app/control/play/words.h"
#include "app/desktop/look/form_parts.h"

namespace gomoku {

EmptyRecordDialog::EmptyRecordDialog(const Rules& usual, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("New library or study"));
    winRule_->setObjectName("rule");
    winRule_->setMinimumWidth(fontInfo().pixelSize() * 16);
    for (const WinRule rule : winRules) {
        winRule_->addItem(Words::winRule(rule));
        if (rule == usual.winRule) winRule_->setCurrentIndex(winRule_->count() - 1);
    }
    setUpNumber(side_, "side", Rules().winLength, maxSide, usual.size.columns);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(22, 20, 22, 18);
    form->setSpacing(10);
    form->addRow(tr("Rule"), winRule_);
    form->addRow(tr("Lines on the board"), side_);
    form->addRow(makeButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
}

Rules EmptyRecordDialog::rules() const {
    return {.size = {side_->value(), side_->value()},
            .winRule = winRules.at(winRule_->currentIndex())};
}

}  // namespace gomoku
