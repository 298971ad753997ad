#include <cerrno>
#include <csignal>
#include <cstdio>
#include <utility>

#include <QCoreApplication>
#include <QFile>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/control/base/platform.h"

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif
#ifdef __GLIBC__
#include <execinfo.h>
#endif

namespace gomoku::platform {

bool mayHaveDisplay() {
#ifdef Q_OS_DARWIN
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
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

bool replaceByBytes(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    const std::string target = std::filesystem::weakly_canonical(path, error);
    struct stat old {};
    const bool isReplaced = stat(target.c_str(), &old) == 0;
    if (error || (isReplaced && access(target.c_str(), W_OK) != 0)) return false;

    const std::string draft = target + '.' + std::to_string(getpid());
    const int descriptor =
        open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, isReplaced ? old.st_mode : 0666);
    if (descriptor < 0) return false;
    QFile file;
    file.open(descriptor, QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle);
    const bool isWritten =
        file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) && fsync(descriptor) == 0;
    if (isWritten && std::rename(draft.c_str(), target.c_str()) == 0) return true;
    const int cause = errno;
    unlink(draft.c_str());
    errno = cause;
    return false;
}

bool isHeldOpen(const QString& /*path*/) {
    return false;
}

bool ProcessFamily::start(QProcess& process) {
    process.setChildProcessModifier([] {
        ::setpgid(0, 0);
        // Otherwise it would keep our sockets open after we close them.
        constexpr int usualFileLimit = 1024;
        for (int file = STDERR_FILENO + 1; file < usualFileLimit; ++file) ::fcntl(file, F_SETFD, FD_CLOEXEC);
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
