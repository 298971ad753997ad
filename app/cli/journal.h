#pragma once

#include <vector>

#include <QCoreApplication>
#include <QFile>
#include <QJsonObject>

#include "app/control/base/files.h"

namespace gomoku::cli {

/// The results of a long run so far, from which it resumes: a line of JSON with its settings, and
/// then one for each result.
class Journal {
    Q_DECLARE_TR_FUNCTIONS(Journal)

public:
    explicit Journal(const QString& path) : file_(path) {}

    /// The results so far, making the file if need be. A file of another run is refused, and left
    /// as it is. A last line that was cut short is dropped.
    [[nodiscard]] Result<std::vector<QJsonObject>> open(const QJsonObject& settings);

    [[nodiscard]] Result<> add(const QJsonObject& result);

    /// The complaint about a result that makes no sense, counted from 0.
    [[nodiscard]] QString damagedResult(std::size_t index) const;

private:
    [[nodiscard]] Result<> compare(const QJsonObject& found, const QJsonObject& settings) const;
    [[nodiscard]] Result<> write(const QByteArray& bytes);
    [[nodiscard]] QString failure() const;

    QFile file_;
};

}  // namespace gomoku::cli
