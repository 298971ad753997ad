#include "app/desktop/documents/suggested_path.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace gomoku {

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
