#pragma once

#include <QDirIterator>

#include "tests/support/scratch.h"

namespace gomoku::test {

/// Puts the files that a released version wrote into `scratch`, where a test may change them.
inline void copyFilesOfRelease(const QString& version, const Scratch& scratch) {
    const QDir stored(GOMOKU_SOURCE_DIR "/tests/fixtures/" + version);
    for (QDirIterator files(stored.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        scratch.write(stored.relativeFilePath(path), Scratch::bytesOf(path));
    }
}

}  // namespace gomoku::test
