#pragma once

#include <stop_token>
#include <vector>

#include <QDateTime>

#include "app/control/base/files.h"

namespace gomoku {

/// Earlier games, one SGF file each, in a folder.
struct History {
    struct Entry {
        QString path;
        QDateTime saved;
        GameInfo info;
        Position end;     ///< Of the main line.
        QString problem;  ///< Why the file cannot be read, if it cannot.
    };

    /// A name in `folder` that no game has yet. Names sort by time.
    [[nodiscard]] static QString newPath(const QString& folder);

    /// Latest first. It reads every file, so it belongs on a worker thread.
    [[nodiscard]] static std::vector<Entry> list(const QString& folder, const std::stop_token& stop = {});
};

}  // namespace gomoku
