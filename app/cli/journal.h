#pragma once

#include <vector>

#include <QFile>
#include <QJsonObject>
#include <QString>

#include "app/control/base/result.h"

namespace gomoku::cli {

/// An append-only file from which a match or a tuning run resumes after an interruption. It is in
/// JSON Lines: the first line holds the run's settings, and each further line one result.
class Journal {
public:
    explicit Journal(const QString& path) : file_(path) {}

    /// Returns the results so far, and creates the file if there is none. A file with other
    /// settings is refused, and left as it is. A last line that was cut short is dropped.
    [[nodiscard]] Result<std::vector<QJsonObject>> open(const QJsonObject& settings);

    [[nodiscard]] Result<> add(const QJsonObject& result);

    /// The error message for a result that makes no sense. `index` counts from 0.
    [[nodiscard]] QString damagedResult(std::size_t index) const;

private:
    [[nodiscard]] Result<> checkSettings(const QJsonObject& found,
                                         const QJsonObject& settings) const;
    [[nodiscard]] Result<> write(const QByteArray& bytes);
    [[nodiscard]] QString writeError() const;

    QFile file_;
};

}  // namespace gomoku::cli
