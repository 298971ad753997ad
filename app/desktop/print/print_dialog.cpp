#include "app/desktop/print/print_dialog.h"

#include "app/desktop/look/form_parts.h"
#include "app/print/page_layout.h"

namespace gomoku {

PrintDialog::PrintDialog(const QString& title, HandoutForm* form, Settings& settings,
                         QWidget* parent)
    : QDialog(parent), form_(form) {
    setObjectName("printDialog");
    setWindowTitle(title);
    print_->setObjectName("print");
    savePdf_->setObjectName("savePdf");
    status_->setAlignment(Qt::AlignBottom);
    offerPapers(settings);
    form->form().setContentsMargins({});
    form->form().addRow(tr("Paper"), paper_);

    QDialogButtonBox* buttons = makeButtons(*this, QDialogButtonBox::Close);
    for (QPushButton* button : {print_, savePdf_})
        buttons->addButton(button, QDialogButtonBox::ActionRole);
    // Enter in a field should not start a printer.
    for (QAbstractButton* button : buttons->buttons())
        qobject_cast<QPushButton*>(button)->setAutoDefault(false);
    print_->setProperty("role", "primary");
    auto* side = new QVBoxLayout;
    side->addWidget(form);
    side->addWidget(status_, 1);
    side->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(14);
    layout->addWidget(preview_, 1);
    layout->addLayout(side);
    preview_->setMinimumWidth(16 * fontInfo().pixelSize());
    resize((fontInfo().pixelSize() * QSize(66, 50)).boundedTo(parent->size()));

    connect(form, &HandoutForm::changed, this, &PrintDialog::makePages);
    connect(paper_, &QComboBox::currentIndexChanged, this, &PrintDialog::makePages);
    connect(print_, &QPushButton::clicked, this,
            [this] { emit printingWanted(preview_->pages()); });
    connect(savePdf_, &QPushButton::clicked, this, [this] { emit pdfWanted(preview_->pages()); });
    makePages();
}

void PrintDialog::offerPapers(Settings& settings) {
    paper_->setObjectName("paper");
    const QString chosen = settings.value("paper").toString(print::usualPaper().key());
    for (const auto id : {QPageSize::A4, QPageSize::Letter, QPageSize::B5, QPageSize::A5}) {
        paper_->addItem(QPageSize::key(id), id);
        if (QPageSize::key(id) == chosen) paper_->setCurrentIndex(paper_->count() - 1);
    }
    connect(paper_, &QComboBox::textActivated, this,
            [&settings](const QString& key) { settings.set("paper", key); });
}

void PrintDialog::makePages() {
    const auto allowOutput = [this](bool isAllowed) {
        for (QPushButton* button : {print_, savePdf_}) button->setEnabled(isAllowed);
    };
    allowOutput(false);
    report(tr("Making the pages…"));
    const auto paper = static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt());
    struct Made {
        print::Pages pages;
        QString remark;
    };
    const auto work = [make = form_->maker(), paper](const std::stop_token& stop) {
        return make(stop).map([&](const print::Handout& handout) {
            return Made{print::layOut(handout, QPageSize(paper), stop), handout.front().remark};
        });
    };
    worker_.start(work, [this, allowOutput](Result<Made> made) {
        const QString count =
            made ? tr("%n page(s)", nullptr, static_cast<int>(made->pages.pages.size()))
                 : QString();
        report(made ? (made->remark + '\n' + count).trimmed() : made.error());
        allowOutput(made.has_value());
        preview_->setPages(made ? std::make_shared<const print::Pages>(std::move(made->pages))
                                : nullptr);
    });
}

}  // namespace gomoku
