#include "core/database/sqlite.h"

// With 32 bits, SQLite's `struct flock` need not be ours.
#if defined(__linux__) && defined(__LP64__)

#include <cerrno>
#include <cstdarg>
#include <map>
#include <mutex>

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gomoku::sqlite {
namespace {

/// SQLite keeps one set of locks for all connections to a file, and changes it through any of their
/// descriptors. So each file's locks go through one copy of the first descriptor, until all are
/// released.
class LockHolders {
public:
    /// Stands for `fcntl` with `F_SETLK` or `F_GETLK`.
    int control(int descriptor, int command, struct flock& lock) {
        struct stat status = {};
        if (fstat(descriptor, &status) != 0) return -1;
        const FileId file{status.st_dev, status.st_ino};
        const std::scoped_lock guard(mutex_);
        const auto holder = holders_.find(file);
        if (holder == holders_.end()) {
            const bool isFirstLock = command == F_SETLK && lock.l_type != F_UNLCK;
            return isFirstLock ? lockFirst(file, descriptor, lock)
                               : fcntl(descriptor, command, &lock);
        }
        lock.l_pid = 0;
        const int result =
            fcntl(holder->second, command == F_SETLK ? F_OFD_SETLK : F_OFD_GETLK, &lock);
        if (command == F_SETLK && lock.l_type == F_UNLCK && lock.l_len == 0) {
            close(holder->second);
            holders_.erase(holder);
        }
        return result;
    }

private:
    using FileId = std::pair<dev_t, ino_t>;

    int lockFirst(FileId file, int descriptor, struct flock& lock) {
        lock.l_pid = 0;
        if (fcntl(descriptor, F_OFD_SETLK, &lock) != 0) {
            const bool isUnsupported = errno == EINVAL;
            return isUnsupported ? fcntl(descriptor, F_SETLK, &lock) : -1;
        }
        if (const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1); copy >= 0) {
            holders_.emplace(file, copy);
            return 0;
        }
        struct flock unlock = lock;
        unlock.l_type = F_UNLCK;
        fcntl(descriptor, F_OFD_SETLK, &unlock);
        errno = ENOLCK;
        return -1;
    }

    std::mutex mutex_;
    std::map<FileId, int> holders_;
};

int fcntlWithOpenFileLocks(int descriptor, int command, ...) noexcept {
    // The file format puts a database's locks here. Those below belong to a write-ahead log's
    // index.
    constexpr off_t lockBytePage = 0x40000000;
    static LockHolders holders;

    std::va_list arguments;
    va_start(arguments, command);
    void* argument = va_arg(arguments, void*);
    va_end(arguments);
    if (command == F_SETLK || command == F_GETLK) {
        auto& lock = *static_cast<struct flock*>(argument);
        if (lock.l_start >= lockBytePage || lock.l_len == 0)
            return holders.control(descriptor, command, lock);
    }
    return fcntl(descriptor, command, argument);
}

}  // namespace

void useOpenFileLocks() {
    static std::once_flag once;
    std::call_once(once, [] {
        sqlite3_vfs* vfs = sqlite3_vfs_find(nullptr);
        if (vfs == nullptr || vfs->iVersion < 3 || vfs->xSetSystemCall == nullptr) return;
        vfs->xSetSystemCall(vfs, "fcntl",
                            reinterpret_cast<sqlite3_syscall_ptr>(fcntlWithOpenFileLocks));
    });
}

}  // namespace gomoku::sqlite

#else

void gomoku::sqlite::useOpenFileLocks() {}

#endif
