#pragma once

#include <QDirIterator>

#include "app/control/base/text.h"
#include "tests/support/terminal.h"

namespace gomoku::test {

/// Puts the files that a released version wrote into the scratch folder, where a test may change
/// them.
class ReleaseTest : public TerminalTest {
protected:
    explicit ReleaseTest(const QString& version) {
        const QDir stored(GOMOKU_SOURCE_DIR "/tests/fixtures/" + version);
        for (QDirIterator files(stored.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString name = stored.relativeFilePath(files.next());
            const QByteArray bytes = QByteArray::fromStdString(Scratch::bytesOf(files.filePath()));
            scratch.write(name, (name.endsWith(".json") ? relocated(bytes) : bytes).toStdString());
        }
    }

    [[nodiscard]] QStringList linesOf(const QString& file) const {
        return toQString(scratch.read(file)).split('\n', Qt::SkipEmptyParts);
    }

    /// The files name each other by where they were written.
    [[nodiscard]] QByteArray relocated(QByteArray text) const {
        return text.replace("/srv/gomoku/records", scratch.path("records").toUtf8());
    }

    Folders folders = scratch.folders();
};

}  // namespace gomoku::test
