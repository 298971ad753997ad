#include "app/desktop/explorer/sources_dialog.h"

#include <QDateTime>
#include <QHeaderView>

#include "app/control/base/files.h"
#include "app/control/base/text.h"
#include "app/control/explorer/database_words.h"
#include "app/control/explorer/explorer_words.h"
#include "app/desktop/explorer/file_choices.h"
#include "app/desktop/look/form_parts.h"
#include "app/desktop/look/questions.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {
namespace {

constexpr int sourcePathRole = Qt::UserRole;
constexpr int importIdRole = Qt::UserRole + 1;

void addImportRows(QTreeWidgetItem* database, const AttachedSource& source) {
    for (const ImportSummary& import : source.loaded->imports()) {
        const QDate day =
            QDateTime::fromSecsSinceEpoch(import.time.time_since_epoch().count()).date();
        auto* row =
            new QTreeWidgetItem(database, {day.toString(Qt::ISODate) + "  " + oneLine(import.name),
                                           DatabaseWords::games(import.games)});
        row->setData(0, sourcePathRole, source.path);
        row->setData(0, importIdRole, static_cast<qint64>(import.id));
    }
    database->setExpanded(true);
}

}  // namespace

SourcesDialog::SourcesDialog(AttachedSources& sources, DatabaseJobs& jobs, const Settings& settings,
                             QWidget* parent)
    : QDialog(parent),
      sources_(sources),
      jobs_(jobs),
      encoding_(FileChoices::makeEncodingBox()),
      remove_(makeButton("removeSource", {})) {
    setObjectName("sourcesDialog");
    setWindowTitle(tr("The explorer's sources"));
    resize(600, 440);
    list_->setObjectName("sourceList");
    list_->setAccessibleName(windowTitle());
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    details_->setObjectName("sourceDetails");
    details_->setAccessibleName(tr("About the chosen source"));
    details_->setReadOnly(true);
    details_->setFixedHeight(4 * fontMetrics().height() + 12);

    QPushButton* attach = makeButton("attach", tr("Attach a library or database…"));
    QPushButton* import = makeButton("import", tr("Import games…"));
    auto* adding = new QHBoxLayout;
    adding->addWidget(attach);
    adding->addWidget(import);
    adding->addStretch();
    auto* chosen = new QHBoxLayout;
    chosen->addWidget(new QLabel(encoding_->accessibleName()));
    chosen->addWidget(encoding_, 1);
    chosen->addWidget(remove_);
    chosen->addWidget(makeButtons(*this, QDialogButtonBox::Close));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(adding);
    layout->addWidget(list_, 1);
    layout->addWidget(details_);
    layout->addLayout(chosen);

    connect(attach, &QPushButton::clicked, this, [this, &settings] {
        FileChoices::askForFiles(this, tr("Attach to the explorer"),
                                 FileChoices::Kinds::RecordsAndDatabases, settings,
                                 [this](const QStringList& paths) { sources_.attach(paths); });
    });
    connect(import, &QPushButton::clicked, this, [this] {
        accept();
        emit importWanted();
    });
    connect(remove_, &QPushButton::clicked, this, &SourcesDialog::removeChosen);
    connect(encoding_, &QComboBox::activated, this, [this] {
        if (const AttachedSource* source = chosenSource()) {
            sources_.setEncoding(QString(source->path), encoding_->currentData().toString());
        }
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, &SourcesDialog::showChosen);
    connect(list_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* row) {
        sources_.setOn(row->data(0, sourcePathRole).toString(), row->checkState(0) == Qt::Checked);
    });
    // Queued, because a row must not be deleted while it tells of its tick.
    connect(&sources_, &AttachedSources::changed, this, &SourcesDialog::fill, Qt::QueuedConnection);
    connect(&jobs_, &DatabaseJobs::busyChanged, this, &SourcesDialog::showChosen);
    fill();
}

QPushButton* SourcesDialog::makeButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

void SourcesDialog::fill() {
    const QTreeWidgetItem* current = list_->currentItem();
    const QString chosen =
        current == nullptr ? QString() : current->data(0, sourcePathRole).toString();
    const QSignalBlocker blocker(list_);
    list_->clear();
    for (const AttachedSource& source : sources_.list()) {
        auto* row = new QTreeWidgetItem(list_, {source.name(), ExplorerWords::contents(source)});
        row->setData(0, sourcePathRole, source.path);
        row->setCheckState(0, source.isOn ? Qt::Checked : Qt::Unchecked);
        if (source.loaded) addImportRows(row, source);
        if (source.path == chosen || source.isOwnGames) list_->setCurrentItem(row);
    }
    showChosen();
}

const AttachedSource* SourcesDialog::chosenSource() const {
    if (list_->currentItem() == nullptr) return nullptr;
    const QString path = list_->currentItem()->data(0, sourcePathRole).toString();
    const auto source = std::ranges::find(sources_.list(), path, &AttachedSource::path);
    return source == sources_.list().end() ? nullptr : &*source;
}

std::optional<ImportSummary> SourcesDialog::chosenImport() const {
    const AttachedSource* source = chosenSource();
    if (source == nullptr || !source->loaded) return std::nullopt;
    const ImportId id{list_->currentItem()->data(0, importIdRole).toLongLong()};
    const auto import = std::ranges::find(source->loaded->imports(), id, &ImportSummary::id);
    return import == source->loaded->imports().end() ? std::nullopt : std::optional(*import);
}

void SourcesDialog::showChosen() {
    constexpr qsizetype mostLines = 200;
    const AttachedSource* source = chosenSource();
    if (source == nullptr) return;
    QStringList lines{Files::nameOf(source->path)};
    if (source->isOwnGames) lines.prepend(tr("The earlier games that were played or edited here."));
    if (source->state == AttachedSource::State::Failed) lines = {source->problem};
    if (source->state == AttachedSource::State::Missing) {
        lines << tr(
            "It will be used again as soon as it is back. If it has moved, attach it from there.");
    }
    if (source->loaded) {
        lines << source->loaded->report().remarks.mid(0, mostLines);
        lines << source->loaded->report().problems.mid(0, mostLines);
    }
    details_->setPlainText(lines.join('\n'));

    encoding_->setCurrentIndex(std::max(0, encoding_->findData(source->encoding)));
    encoding_->setEnabled(!source->isOwnGames && !(source->loaded && source->loaded->isDatabase()));
    const bool isImport = chosenImport().has_value();
    remove_->setText(isImport ? tr("Remove this import…") : tr("Detach"));
    remove_->setEnabled(isImport ? !jobs_.isBusy() : !source->isOwnGames);
}

void SourcesDialog::removeChosen() {
    const AttachedSource* source = chosenSource();
    if (source == nullptr) return;
    const QString path = source->path;
    const std::optional<ImportSummary> import = chosenImport();
    if (!import) {
        sources_.detach(path);
        return;
    }
    const QString question = tr("Remove the %Ln game(s) that came from %1? Those that another "
                                "import brought too stay in %2.",
                                nullptr, import->games)
                                 .arg(oneLine(import->name), source->name());
    askToConfirm(this, question, tr("Remove"),
                 [this, path, import] { jobs_.removeImport(path, *import); });
}

}  // namespace gomoku
