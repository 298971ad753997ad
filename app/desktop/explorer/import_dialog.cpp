#include "app/desktop/explorer/import_dialog.h"

#include <QFileDialog>
#include <QFormLayout>

#include "app/control/play/words.h"
#include "app/desktop/explorer/file_choices.h"
#include "app/desktop/look/form_parts.h"

namespace gomoku {
namespace {

/// There may be a million, so only the rows in sight are put into words.
class DuplicatesModel : public QAbstractListModel {
public:
    DuplicatesModel(std::vector<Duplicate> duplicates, QWidget* view)
        : QAbstractListModel(view),
          duplicates_(std::move(duplicates)),
          rowSize_(1, 3 * view->fontMetrics().height()) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(duplicates_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::SizeHintRole) return rowSize_;
        if (role != Qt::DisplayRole) return {};
        Duplicate duplicate = duplicates_.at(index.row());
        for (QString* name : {&duplicate.copy.name, &duplicate.original.name})
            *name = Files::shortNameOf(*name);
        return duplicate.text();
    }

private:
    std::vector<Duplicate> duplicates_;
    QSize rowSize_;  ///< As wide as the view, with room for two lines of taller Chinese text.
};

}  // namespace

ImportDialog::ImportDialog(const Desk& desk, const AttachedSources& sources, DatabaseJobs& jobs,
                           QStringList files, QWidget* parent)
    : QDialog(parent),
      jobs_(jobs),
      settings_(desk.settings),
      files_(std::move(files)),
      ownFolder_(desk.session.folders().data),
      encoding_(FileChoices::makeEncodingBox()),
      form_(makeForm(desk, sources)) {
    setObjectName("importDialog");
    setWindowTitle(tr("Import games"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(480);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(windowTitle());
    status_->setText(
        tr("A game that the database already has is counted once, with the notes of both copies."));
    details_->setObjectName("importDetails");
    details_->setAccessibleName(tr("Games that were left out, and other remarks"));
    details_->setReadOnly(true);
    duplicates_->setObjectName("importDuplicates");
    duplicates_->setAccessibleName(tr("Duplicates"));
    duplicates_->setUniformItemSizes(true);
    duplicates_->setLayoutMode(QListView::Batched);
    duplicates_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    duplicates_->setWordWrap(true);
    duplicates_->setMinimumHeight(10 * fontMetrics().height());

    QDialogButtonBox* buttons = makeButtons(*this, QDialogButtonBox::Cancel);
    cancel_ = buttons->button(QDialogButtonBox::Cancel);
    start_ = buttons->addButton(tr("Import"), QDialogButtonBox::ActionRole);
    start_->setObjectName("startImport");
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{form_, progress_, status_, details_,
                                                         duplicates_, buttons}) {
        layout->addWidget(part);
    }
    details_->hide();
    duplicates_->hide();
    start_->setDefault(true);
    start_->setFocus();

    connect(start_, &QPushButton::clicked, this, &ImportDialog::start);
    connect(&jobs_, &DatabaseJobs::busyChanged, this,
            [this] { start_->setEnabled(!jobs_.isBusy()); });
    connect(&jobs_, &DatabaseJobs::imported, this, &ImportDialog::showReport);
    connect(&jobs_, &DatabaseJobs::progressed, this, [this](double share) {
        if (isImporting_) progress_->setValue(qRound(100 * share));
    });
    start_->setEnabled(!jobs_.isBusy());
}

QWidget* ImportDialog::makeForm(const Desk& desk, const AttachedSources& sources) {
    database_->setObjectName("importDatabase");
    database_->setAccessibleName(tr("Into the database"));
    database_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const AttachedSource& source : sources.list()) {
        if (source.loaded ? source.loaded->isDatabase() : source.path.endsWith(".gomokudb"))
            addDatabase(source.path);
    }
    if (database_->count() == 0) addDatabase(ownFolder_ + "/games.gomokudb");
    auto* other = new QPushButton(tr("Another…"));
    other->setObjectName("otherDatabase");
    other->setAutoDefault(false);
    connect(other, &QPushButton::clicked, this, &ImportDialog::askForDatabase);
    auto* row = new QHBoxLayout;
    row->addWidget(database_, 1);
    row->addWidget(other);

    for (const WinRule rule : winRules) rule_->addItem(Words::winRule(rule));
    rule_->setCurrentIndex(static_cast<int>(desk.controller->game().rules().winRule));
    QLabel* files = makeLabel();
    setShortened(*files,
                 files_.size() == 1 ? Files::shortNameOf(files_.front())
                                    : tr("%Ln file(s)", nullptr, static_cast<int>(files_.size())),
                 2);

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    form->addRow(tr("The games of"), files);
    form->addRow(database_->accessibleName(), row);
    form->addRow(tr("Rule, if a game states none"), rule_);
    form->addRow(encoding_->accessibleName(), encoding_);
    return page;
}

void ImportDialog::addDatabase(const QString& path) {
    if (database_->findData(path) < 0) database_->addItem(Files::shortNameOf(path), path);
    database_->setCurrentIndex(database_->findData(path));
}

void ImportDialog::askForDatabase() {
    auto* dialog =
        new QFileDialog(this, tr("Choose a database, or name a new one"),
                        QFileInfo(files_.front()).path(), tr("Game databases") + " (*.gomokudb)");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setDefaultSuffix("gomokudb");
    connect(dialog, &QFileDialog::fileSelected, this, &ImportDialog::addDatabase);
    present(dialog);
}

void ImportDialog::start() {
    QDir().mkpath(ownFolder_);
    isImporting_ = true;
    form_->setEnabled(false);
    // A second Enter, meant for Import, must not cancel it.
    cancel_->setAutoDefault(false);
    status_->setText(tr("Importing… You can go on working."));
    jobs_.import(database_->currentData().toString(), files_,
                 {.defaults = {.winRule = winRules.at(rule_->currentIndex())},
                  .encoding = encoding_->currentData().toString().toStdString(),
                  .olderEncoding = settings_.olderEncoding().toStdString()});
}

void ImportDialog::reject() {
    if (isImporting_) {
        jobs_.cancel();
    } else {
        QDialog::reject();
    }
}

void ImportDialog::showReport(const Result<ImportReport>& report) {
    constexpr qsizetype mostLines = 2000;
    if (!isImporting_) return;
    isImporting_ = false;
    progress_->setValue(report ? 100 : 0);
    status_->setText(report ? report->summary() : report.error());
    form_->setEnabled(!report);
    if (!report) return;

    QStringList lines = report->problems + report->remarks;
    if (lines.size() > mostLines) {
        lines = lines.first(mostLines)
                << tr("And %Ln more.", nullptr, static_cast<int>(lines.size() - mostLines));
    }
    details_->setPlainText(lines.join('\n'));
    details_->setVisible(!lines.isEmpty());
    duplicates_->setModel(new DuplicatesModel(report->duplicateGames, duplicates_));
    duplicates_->setVisible(!report->duplicateGames.empty());
    start_->hide();
    cancel_->setText(tr("Close"));
    cancel_->setDefault(true);
    cancel_->setFocus();
}

}  // namespace gomoku
