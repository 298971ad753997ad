#include "app/control/base/files.h"

#include <cstdio>

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

#include "core/formats/read.h"

namespace gomoku {

QString Files::nameOf(const QString& path) {
    return path == "-" ? tr("standard input") : QDir::toNativeSeparators(path);
}

Result<std::string> Files::read(const QString& path) {
    const auto failure = [&](const QString& cause) {
        return tl::unexpected(tr("%1 cannot be read: %2").arg(nameOf(path), cause));
    };
    const auto tooLarge = [&] {
        return failure(tr("It is larger than the limit of %1 MiB.").arg(formats::maxFileBytes >> 20U));
    };
    QFile file(path);
    if (path != "-" && !file.exists()) return failure(tr("There is no such file."));
    if (path != "-" && QFileInfo(path).isDir()) return failure(tr("It is a folder."));
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return failure(file.errorString());
    }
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
    QSaveFile file(path);
    // A full disk may show only when the buffer is flushed, which commit() does not check in Qt 6.4.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) &&
        file.flush() && file.commit()) {
        return {};
    }
    const QString cause =
        QFileInfo(path).dir().exists() ? file.errorString() : tr("Its folder does not exist.");
    return tl::unexpected(tr("%1 could not be saved: %2").arg(nameOf(path), cause));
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
