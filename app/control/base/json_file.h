#pragma once

#include <functional>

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

    /// Applies `change` to the file as it is now, since another window may have written it, and gives what
    /// was written. Keys that `change` leaves alone are kept, so those of a later version are too.
    [[nodiscard]] static Result<QJsonObject> update(const QString& path,
                                                    const std::function<void(QJsonObject&)>& change);

    [[nodiscard]] static bool isFromLaterVersion(const QJsonObject& json);
};

}  // namespace gomoku
