#pragma once

#include <chrono>

#include <QLockFile>

namespace gomoku {

/// Keeps other windows away from one of our files. A lock that no running program holds is taken over,
/// whatever it says and whichever machine left it.
class FileLock {
public:
    /// Waits up to `patience` for another window to let go.
    FileLock(const QString& lockPath, std::chrono::milliseconds patience);

    /// For the moment that it takes to read, change and write the file at `path`.
    [[nodiscard]] static FileLock forUpdating(const QString& path);

    /// Where no lock can be made at all, as on a full disk, no other window has one either.
    [[nodiscard]] bool isHeldElsewhere() const { return isHeldElsewhere_; }

private:
    QLockFile lock_;
    bool isHeldElsewhere_ = false;
};

}  // namespace gomoku
