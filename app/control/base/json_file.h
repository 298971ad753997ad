#pragma once

#include <QJsonObject>
#include <QString>

#include "app/control/base/files.h"

namespace gomoku {

/// One of our small files, each a JSON object with a format version.
struct JsonFile {
    /// Empty if the file is missing, and nothing if it is damaged.
    [[nodiscard]] static std::optional<QJsonObject> peek(const QString& path);

    /// As `peek`, but a damaged file is set aside, and the error says so.
    [[nodiscard]] static Result<QJsonObject> read(const QString& path);

    [[nodiscard]] static Result<> write(const QString& path, QJsonObject json);

    /// Changes these keys and keeps the others, which another window or a later version may have written.
    [[nodiscard]] static Result<> update(const QString& path, const QJsonObject& changes);
};

}  // namespace gomoku
