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
    /// Whether `err` is a terminal, where a line can be drawn again.
    bool isWatched = false;
    mutable QString progressShown;

    void print(const QString& line) const;
    void print(const QJsonObject& json) const;

    /// Whether something that was printed could not be written.
    [[nodiscard]] bool hasFailed() const;

    /// Progress and warnings, which go to standard error.
    void remark(const QString& line) const;

    /// Tells someone who is watching how far `task` has come, from 0 to 1. The next line printed
    /// wipes it out.
    void showProgress(const QString& task, double share) const;
    void clearProgress() const;

    /// Prints `message` on standard error, and gives the exit status for bad input.
    [[nodiscard]] int fail(const QString& message) const;
};

/// Text from a file as one line, without the control characters that could command a terminal.
[[nodiscard]] QString plainLine(const QString& text);

}  // namespace gomoku::cli
