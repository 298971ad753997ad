#include <cerrno>
#include <csignal>
#include <cstdio>
#include <utility>

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/control/base/platform.h"

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#include <sys/xattr.h>
#endif
#ifdef __GLIBC__
#include <execinfo.h>
#endif

namespace gomoku::platform {
namespace {

/// On failure, `errno` has the cause.
bool writeAll(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(file, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(count);
    }
    return true;
}

/// Writes over a file where it is, or into a pipe or a device, which can be neither cut nor
/// synchronised.
bool overwrite(const std::filesystem::path& path, std::string_view bytes) {
    const int file = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (file < 0) return false;
    const auto closeFile = qScopeGuard([file] { ::close(file); });
    if (!writeAll(file, bytes)) return false;
    return (::ftruncate(file, std::ssize(bytes)) == 0 && ::fsync(file) == 0) || errno == EINVAL;
}

/// Gives `draft` the owner, group and mode of the file at `path`. False if it still cannot pass for
/// that file.
bool inheritIdentity(int draft, [[maybe_unused]] const std::filesystem::path& path,
                     const struct stat& old) {
    const bool hasOwner = ::fchown(draft, old.st_uid, old.st_gid) == 0;
    const bool hasMode = ::fchmod(draft, old.st_mode) == 0;
#ifdef Q_OS_LINUX
    if (::getxattr(path.c_str(), "system.posix_acl_access", nullptr, 0) > 0) return false;
#endif
    return hasOwner && hasMode && old.st_nlink == 1;
}

}  // namespace

bool mayHaveDisplay() {
#ifdef Q_OS_DARWIN
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

const char* pluginForPictures() {
    return "offscreen";
}

bool prefersDarkTheme() {
    return false;
}

void playSound(const QByteArray& /*wave*/) {}

bool isInputTyped() {
    return ::isatty(STDIN_FILENO) != 0;
}

bool isErrorStreamWatched() {
    return ::isatty(STDERR_FILENO) != 0;
}

void prepareStreams() {}

void joinTerminal() {}

void leaveTerminal() {}

void prepareRuntime() {
#ifdef __GLIBC__
    // glibc loads its unwinder when an exception first passes through it, and aborts if it cannot.
    void* frame = nullptr;
    ::backtrace(&frame, 1);
#endif
}

void awaitEvents() {
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // Without GLib, Qt would deliver what woke it only at the next call, and then go to sleep.
    QCoreApplication::sendPostedEvents();
}

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

QString configFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
}

bool hasByteNames() {
    return true;
}

Result<> replaceFile(const std::filesystem::path& path, std::string_view bytes, Readers readers) {
    const auto failure = [] { return tl::unexpected(qt_error_string(errno)); };
    struct stat old{};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists && ::access(path.c_str(), W_OK) != 0) return failure();
    if (exists && !S_ISREG(old.st_mode)) return overwrite(path, bytes) ? Result<>() : failure();

    std::error_code error;
    const std::filesystem::path target = std::filesystem::weakly_canonical(path, error);
    if (error) return tl::unexpected(qt_error_string(error.value()));
    const std::filesystem::path draft =
        target.parent_path() /
        ("gomoku-" + std::to_string(QRandomGenerator::system()->generate()) + ".saving");
    const bool isPrivate = readers == Readers::OwnerOnly;
    const int file = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                            exists || isPrivate ? 0600 : 0666);
    if (file < 0) return failure();
    const auto tidyUp = qScopeGuard([&] {
        ::close(file);
        ::unlink(draft.c_str());
    });
    const bool canTakeOver = !exists || isPrivate || inheritIdentity(file, target, old);
    if (!writeAll(file, bytes) || ::fsync(file) != 0) return failure();

    // A rename is atomic, but makes another file of it. Where that would show, the old file is
    // written over, with the draft standing by: if that fails, the draft takes its place after all.
    if (!canTakeOver && overwrite(target, bytes)) return {};
    return std::rename(draft.c_str(), target.c_str()) == 0 ? Result<>() : failure();
}

bool isHeldOpen(const QString& /*path*/) {
    return false;
}

bool ProcessFamily::start(QProcess& process) {
    process.setChildProcessModifier([] {
        ::setpgid(0, 0);
        // Otherwise it would keep our sockets open after we close them.
        constexpr int usualFileLimit = 1024;
        for (int file = STDERR_FILENO + 1; file < usualFileLimit; ++file)
            ::fcntl(file, F_SETFD, FD_CLOEXEC);
#ifdef Q_OS_LINUX
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
    process.start();
    if (!process.waitForStarted()) return false;
    group_ = process.processId();
    return true;
}

void ProcessFamily::kill() {
    const auto group = static_cast<pid_t>(std::exchange(group_, 0));
    if (group > 1) ::kill(-group, SIGKILL);
}

}  // namespace gomoku::platform
