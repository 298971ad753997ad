#pragma once

#include <iosfwd>

#include <QJsonObject>
#include <QString>

#include "app/control/base/text.h"

namespace gomoku::cli {

/// The three standard streams, or a test's stand-ins for them. Text is UTF-8.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;

    void print(const QString& line) const;
    void print(const QJsonObject& json) const;

    /// Whether something that was printed could not be written.
    [[nodiscard]] bool hasFailed() const;

    /// Progress and warnings, which go to standard error.
    void remark(const QString& line) const;

    /// Prints `message` on standard error, and gives the exit status for bad input.
    [[nodiscard]] int fail(const QString& message) const;
};

/// Text from a file as one line, without the control characters that could command a terminal.
[[nodiscard]] QString plainLine(const QString& text);

}  // namespace gomoku::cli
