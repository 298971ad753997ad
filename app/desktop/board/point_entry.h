#pragma once

#include <optional>

#include <QString>

#include "core/rules/point.h"

namespace gomoku {

/// A point being typed, such as "H" and then "H8".
class PointEntry {
public:
    /// Whether `key` was taken. A letter always starts afresh.
    bool type(QChar key);
    void erase() { text_.chop(1); }
    void clear() { text_.clear(); }

    [[nodiscard]] const QString& text() const { return text_; }

    /// Nothing until there is a letter and a number. It may be off the board.
    [[nodiscard]] std::optional<Point> point() const { return parsePoint(text_.toStdString()); }

private:
    QString text_;
};

}  // namespace gomoku
