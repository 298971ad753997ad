#include "app/desktop/documents/history_dialog.h"

#include <QCache>
#include <QDialogButtonBox>
#include <QFile>
#include <QVBoxLayout>

#include "app/control/documents/history.h"
#include "app/control/play/words.h"
#include "app/desktop/look/questions.h"
#include "app/desktop/look/widgets.h"
#include "app/render/diagram.h"

namespace gomoku {
namespace {

constexpr int boardSide = 96;

}  // namespace

class HistoryDialog::Model final : public QAbstractListModel {
public:
    explicit Model(QWidget* parent) : QAbstractListModel(parent), pixelRatio_(parent->devicePixelRatioF()) {}

    [[nodiscard]] const QString& pathAt(int row) const { return entries_.at(row).path; }

    void setEntries(std::vector<History::Entry> entries) {
        beginResetModel();
        entries_ = std::move(entries);
        endResetModel();
    }

    void remove(int row) {
        beginRemoveRows({}, row, row);
        entries_.erase(entries_.begin() + row);
        endRemoveRows();
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(entries_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const History::Entry& entry = entries_.at(index.row());
        if (role == Qt::DisplayRole) return describe(entry);
        if (role != Qt::DecorationRole) return {};
        if (!boards_.contains(entry.path)) {
            BoardPicture picture = BoardPicture::of(entry.end);
            picture.showsCoordinates = false;
            // Drawn large and scaled down, the lines are finer than a pixel and leave the stones in front.
            const int side = qRound(boardSide * pixelRatio_);
            const QPixmap board =
                QPixmap::fromImage(diagramImage(picture, 3 * side)
                                       .scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation));
            auto* icon = new QIcon(board);
            icon->addPixmap(board, QIcon::Selected);
            boards_.insert(entry.path, icon);
        }
        return *boards_[entry.path];
    }

private:
    static QString describe(const History::Entry& entry) {
        const QString date = entry.saved.toString("yyyy-MM-dd HH:mm");
        if (!entry.problem.isEmpty()) return date + '\n' + entry.problem;
        const QString result =
            entry.info.result ? Words::result(entry.info.result->winner) : HistoryDialog::tr("Unfinished");
        return HistoryDialog::tr("%1 – %2", "Black's name and White's")
                   .arg(Words::playerName(entry.info, Colour::Black),
                        Words::playerName(entry.info, Colour::White)) +
               '\n' + result + " · " + HistoryDialog::tr("%n move(s)", nullptr, entry.end.moveCount()) +
               " · " + Words::rules(entry.end.rules()) + '\n' + date;
    }

    double pixelRatio_;
    std::vector<History::Entry> entries_;
    mutable QCache<QString, QIcon> boards_;
};

HistoryDialog::HistoryDialog(const QString& folder, QWidget* parent)
    : QDialog(parent), model_(new Model(this)), message_(makeLabel(TextStyle::Quiet)) {
    setWindowTitle(tr("Earlier games"));
    list_->setModel(model_);
    list_->setUniformItemSizes(true);
    list_->setIconSize({boardSide, boardSide});
    list_->setSpacing(4);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    open_ = buttons->addButton(tr("Open"), QDialogButtonBox::AcceptRole);

    delete_ = buttons->addButton(tr("Delete"), QDialogButtonBox::ResetRole);
    delete_->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(open_, &QPushButton::clicked, this, &HistoryDialog::openCurrent);
    connect(list_, &QListView::doubleClicked, this, &HistoryDialog::openCurrent);
    connect(delete_, &QPushButton::clicked, this, [this] {
        askToConfirm(this, tr("Delete this game for good?"), tr("Delete"), [this] { deleteCurrent(); });
    });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list_);
    layout->addWidget(message_);
    layout->addWidget(buttons);
    open_->setDefault(true);
    resize(560, 560);

    reader_.start([folder](const std::stop_token& stop) { return History::list(folder, stop); },
                  [this](std::vector<History::Entry> entries) {
                      model_->setEntries(std::move(entries));
                      list_->setCurrentIndex(model_->index(0));
                      refresh();
                  });
    refresh();
}

void HistoryDialog::refresh() {
    const bool hasGames = model_->rowCount({}) > 0;
    open_->setEnabled(hasGames);
    delete_->setEnabled(hasGames);
    message_->setText(reader_.isBusy() ? tr("Reading…")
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
