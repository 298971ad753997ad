#pragma once

#include <cstdint>
#include <deque>
#include <mutex>

#include <QStringList>

namespace gomoku {

/// The latest lines to and from other engines. Any thread may use it.
class EngineLog {
public:
    static constexpr int linesKept = 10000;

    /// Puts the time of day before it, to the millisecond.
    void add(const QString& line);

    /// The lines that have come since `seen` lines had, which it brings up to date.
    [[nodiscard]] QStringList takeNew(std::uint64_t& seen) const;

    /// All the lines that are kept, each ended by a line break: what a saved log holds.
    [[nodiscard]] QString text() const;

private:
    mutable std::mutex mutex_;
    std::deque<QString> lines_;
    std::uint64_t total_ = 0;
};

}  // namespace gomoku
