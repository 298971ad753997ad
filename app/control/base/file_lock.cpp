#include "app/control/base/file_lock.h"

#include <QDir>
#include <QFileInfo>

namespace gomoku {

FileLock::FileLock(const QString& lockPath, std::chrono::milliseconds patience) : lock_(lockPath) {
    QDir().mkpath(QFileInfo(lockPath).path());
    // Age only makes Qt try to remove a lock. The system refuses that for as long as its holder runs.
    lock_.setStaleLockTime(patience / 2);
    const bool isLocked = lock_.tryLock(patience);
    isHeldElsewhere_ = !isLocked && lock_.error() == QLockFile::LockFailedError;
}

FileLock FileLock::forUpdating(const QString& path) {
    return {path + ".lock", std::chrono::milliseconds(400)};
}

}  // namespace gomoku
