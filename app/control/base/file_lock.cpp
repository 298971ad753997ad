#include "app/control/base/file_lock.h"

#include <QDir>
#include <QFileInfo>

#include "app/control/base/files.h"

namespace gomoku {

FileLock::FileLock(const QString& lockPath, std::chrono::milliseconds patience) : lock_(lockPath) {
    QDir().mkpath(QFileInfo(lockPath).path());
    // Age only makes Qt try to remove a lock. The system refuses that for as long as its holder
    // runs.
    lock_.setStaleLockTime(patience / 2);
    const bool isLocked = lock_.tryLock(patience);
    isHeldElsewhere_ = !isLocked && lock_.error() == QLockFile::LockFailedError;
}

Result<> FileLock::whileUpdating(const QString& path, const std::function<Result<>()>& update) {
    const FileLock lock(path + ".lock", std::chrono::milliseconds(400));
    if (!lock.isHeldElsewhere()) return update();
    return tl::unexpected(
        Files::tr("%1 could not be saved: %2")
            .arg(Files::nameOf(path), Files::tr("Another window is holding it.")));
}

}  // namespace gomoku
