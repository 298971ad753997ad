#include "app/control/base/files.h"

#include <cerrno>
#include <cstdio>

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

#include "app/control/base/file_names.h"
#include "core/formats/read.h"

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace gomoku {
namespace {

Result<> openToRead(QFile& file) {
    const QString path = file.fileName();
#ifdef Q_OS_UNIX
    if (path != "-" && !FileNames::isPlain(path)) {
        const int descriptor = open(FileNames::native(path).c_str(), O_RDONLY | O_CLOEXEC);
        if (descriptor < 0) return tl::unexpected(qt_error_string(errno));
        file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle);
        return {};
    }
#endif
    const bool isOpen = path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly);
    if (!isOpen) return tl::unexpected(file.errorString());
    return {};
}

#ifdef Q_OS_UNIX
/// What QSaveFile does, for a name that it cannot reach. On failure, `errno` has the cause.
bool replaceByBytes(const QString& path, std::string_view bytes) {
    std::error_code error;
    const std::string target = std::filesystem::weakly_canonical(FileNames::native(path), error);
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
#endif

}  // namespace

QString Files::shortNameOf(const QString& path) {
    return nameOf(QFileInfo(path).fileName());
}

QString Files::nameOf(const QString& path) {
    return path == "-" ? tr("standard input") : QDir::toNativeSeparators(FileNames::shown(path));
}

Result<std::string> Files::read(const QString& path) {
    const auto failure = [&](const QString& cause) {
        return tl::unexpected(tr("%1 cannot be read: %2").arg(nameOf(path), cause));
    };
    const auto tooLarge = [&] {
        return failure(tr("It is larger than the limit of %1 MiB.").arg(formats::maxFileBytes >> 20U));
    };
    QFile file(path);
    if (path != "-" && !FileNames::exists(path)) return failure(tr("There is no such file."));
    if (path != "-" && QFileInfo(path).isDir()) return failure(tr("It is a folder."));
    if (const Result<> opened = openToRead(file); !opened) return failure(opened.error());
    if (static_cast<std::size_t>(file.size()) > formats::maxFileBytes) return tooLarge();

    std::string bytes;
    bytes.reserve(file.size());
    // A pipe or a device does not tell its size.
    for (QByteArray chunk; !(chunk = file.read(1 << 20)).isEmpty();) {
        bytes.append(chunk.constData(), chunk.size());
        if (bytes.size() > formats::maxFileBytes) return tooLarge();
    }
    if (file.error() != QFile::NoError) return failure(file.errorString());
    return bytes;
}

Result<> Files::write(const QString& path, std::string_view bytes) {
    const auto failure = [&](const QString& cause) {
        return tl::unexpected(tr("%1 could not be saved: %2").arg(nameOf(path), cause));
    };
#ifdef Q_OS_UNIX
    if (!FileNames::isPlain(path)) {
        if (replaceByBytes(path, bytes)) return {};
        return failure(qt_error_string(errno));
    }
#endif
    QSaveFile file(path);
    // A full disk may show only when the buffer is flushed, which commit() does not check in Qt 6.4.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) &&
        file.flush() && file.commit()) {
        return {};
    }
    return failure(QFileInfo(path).dir().exists() ? file.errorString() : tr("Its folder does not exist."));
}

Result<> Files::writeOwn(const QString& path, std::string_view bytes) {
    QDir().mkpath(QFileInfo(path).path());
    return write(path, bytes);
}

QString Files::setAside(const QString& path) {
    const QString aside = path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-HHmmss-zzz");
    if (!QFile::rename(path, aside))
        return tr("%1 is damaged, and could not be set aside.").arg(nameOf(path));
    return tr("%1 was damaged. It has been kept as %2.").arg(QFileInfo(path).fileName(), nameOf(aside));
}

Folders Folders::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gomoku",
            QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/gomoku"};
}

}  // namespace gomoku
