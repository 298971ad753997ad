#include "app/desktop/documents/file_dialogs.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include "app/desktop/look/widgets.h"

namespace gomoku {

namespace {

constexpr QLatin1String recordPatterns(
    "*.sgf *.lib *.psq *.pos *.bdt *.rif *.xml *.txt *.json *.sav *.db *.gz");

}  // namespace

void FileDialogs::askForRecords(QWidget* parent, const QString& title, const QString& folder,
                                const Chosen& chosen, QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(parent, title, folder);
    dialog->setFileMode(mode);
    ask(dialog, tr("Game records") + " (" + recordPatterns + ')', chosen);
}

void FileDialogs::askForSources(QWidget* parent, const QString& title, const QString& folder,
                                const Chosen& chosen) {
    auto* dialog = new QFileDialog(parent, title, folder);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    ask(dialog, tr("Libraries, databases and records") + " (*.gomokudb " + recordPatterns + ')',
        chosen);
}

void FileDialogs::ask(QFileDialog* dialog, const QString& filter, const Chosen& chosen) {
    dialog->setNameFilters({filter, tr("All files") + " (*)"});
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog->parent(), chosen);
    present(dialog);
}

QString recentFolder(const Settings& settings) {
    return QFileInfo(settings.recentFiles().value(0, QDir::homePath() + '/')).path();
}

QString suggestedPath(const GameFiles& files) {
    const std::optional<Source>& source = files.source();
    if (source && !files.isOwnFile(source->path)) {
        QFileInfo file(source->path);
        if (file.suffix().toLower() == "gz") file.setFile(file.dir(), file.completeBaseName());
        // One game must not be offered the name of the collection that it would overwrite.
        const QString number =
            source->gameCount > 1 ? '-' + QString::number(source->index + 1) : QString();
        return file.dir().filePath(file.completeBaseName() + number);
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QDir folder(QDir(documents).exists() ? documents : QDir::homePath());
    return folder.filePath(QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmm"));
}

QString suggestedFolder(const GameFiles& files, const Settings& settings) {
    return QFileInfo(settings.recentFiles().value(0, suggestedPath(files))).path();
}

}  // namespace gomoku
