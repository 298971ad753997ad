#include "app/desktop/look/form_parts.h"

#include <QPushButton>

#include "app/desktop/look/widgets.h"

namespace gomoku {

QDialogButtonBox* makeButtons(QDialog& dialog, QDialogButtonBox::StandardButtons buttons) {
    auto* box = new QDialogButtonBox(buttons);
    for (const auto& [which, name] :
         {std::pair(QDialogButtonBox::Ok, "ok"), std::pair(QDialogButtonBox::Cancel, "cancel"),
          std::pair(QDialogButtonBox::Close, "close")}) {
        if (QPushButton* button = box->button(which)) button->setObjectName(name);
    }
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

QLabel* makeSummaryLabel() {
    QLabel* label = makeLabel(TextStyle::Quiet);
    label->setAlignment(Qt::AlignTop);
    // Chinese may come from another font, whose lines are taller.
    label->setFixedHeight(label->fontMetrics().size(0, "棋\n棋").height() + 4);
    return label;
}

QSpinBox* setUpNumber(QSpinBox* box, const char* name, int least, int most, std::int64_t value) {
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(static_cast<int>(value));
    return box;
}

void setSentence(QSpinBox& box, const QString& sentence) {
    box.setPrefix(sentence.section("%1", 0, 0));
    box.setSuffix(sentence.section("%1", 1));
}

}  // namespace gomoku
