#pragma once

#include <filesystem>
#include <string_view>

#include <QStringList>

namespace gomoku {

/// On Unix a file's name is any bytes, and an archive made on Windows leaves names in GBK. Qt
/// reaches only those that are UTF-8, so each other byte travels in a QString as a private-use
/// character, which `Files` turns back.
struct FileNames {
    [[nodiscard]] static QString fromBytes(std::string_view name);
    [[nodiscard]] static std::filesystem::path native(const QString& path);

    /// With "\xB6" for such a byte.
    [[nodiscard]] static QString shown(const QString& path);

    /// Whether Qt's own classes can reach `path`.
    [[nodiscard]] static bool isPlain(const QString& path);

    /// As `QCoreApplication::arguments()`, but with nothing lost.
    [[nodiscard]] static QStringList arguments(int argc, char** argv);

    [[nodiscard]] static QString absolute(const QString& path);
    [[nodiscard]] static bool exists(const QString& path);

    /// Also through links. "-" is standard input.
    [[nodiscard]] static bool areSameFile(const QString& first, const QString& second);
};

}  // namespace gomoku
