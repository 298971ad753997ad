#include "app/desktop/documents/history_dialog.h"

#include <QFile>
#include <QVBoxLayout>

#include "app/desktop/look/form_parts.h"
#include "app/desktop/look/questions.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

HistoryDialog::HistoryDialog(const QString& folder, QWidget* parent)
    : QDialog(parent),
      model_(new HistoryModel(folder, devicePixelRatioF(), this)),
      message_(makeLabel(TextStyle::Quiet)) {
    setWindowTitle(tr("Earlier games"));
    list_->setModel(model_);
    list_->setUniformItemSizes(true);
    list_->setIconSize({HistoryModel::boardSide, HistoryModel::boardSide});
    list_->setSpacing(4);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* buttons = makeButtons(*this, QDialogButtonBox::Close);
    open_ = buttons->addButton(tr("Open"), QDialogButtonBox::ActionRole);

    delete_ = buttons->addButton(tr("Delete"), QDialogButtonBox::ResetRole);
    delete_->setAutoDefault(false);
    open_->setObjectName("open");
    delete_->setObjectName("delete");
    list_->setObjectName("games");
    list_->setAccessibleName(windowTitle());
    connect(open_, &QPushButton::clicked, this, &HistoryDialog::openCurrent);
    connect(list_, &QListView::doubleClicked, this, &HistoryDialog::openCurrent);
    connect(delete_, &QPushButton::clicked, this, [this] {
        askToConfirm(this, tr("Delete this game for good?"), tr("Delete"),
                     [this] { deleteCurrent(); });
    });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list_);
    layout->addWidget(message_);
    layout->addWidget(buttons);
    open_->setDefault(true);
    resize(560, 560);

    connect(model_, &HistoryModel::failed, message_, &QLabel::setText);
    connect(model_, &HistoryModel::modelReset, this, [this] {
        list_->setCurrentIndex(model_->index(0));
        refresh();
    });
    refresh();
}

void HistoryDialog::refresh() {
    const bool hasGames = model_->rowCount() > 0;
    open_->setEnabled(hasGames);
    delete_->setEnabled(hasGames);
    message_->setText(!model_->isListed()
                          ? tr("Reading…")
                          : tr("A game comes here when you start or open another."));
}

void HistoryDialog::openCurrent() {
    if (!list_->currentIndex().isValid()) return;
    emit gameChosen(model_->pathAt(list_->currentIndex().row()));
    accept();
}

void HistoryDialog::deleteCurrent() {
    const int row = list_->currentIndex().row();
    if (row < 0) return;
    QFile file(model_->pathAt(row));
    if (file.exists() && !file.remove()) {
        message_->setText(tr("It could not be deleted: %1").arg(file.errorString()));
        return;
    }
    model_->remove(row);
    refresh();
}

}  // namespace gomoku
