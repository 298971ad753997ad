#include "app/control/base/file_names.h"

#include <span>

#include <QCoreApplication>
#include <QFileInfo>

#include "app/control/base/platform.h"
#include "app/control/base/text.h"
#include "core/formats/encoding.h"

namespace gomoku {
namespace {

/// A byte from 0x80 up is this plus its value.
constexpr char32_t strayByteBase = 0x10FE00;

bool standsForByte(char32_t character) {
    return character >= strayByteBase + 0x80 && character <= strayByteBase + 0xFF;
}

QString textOfCharacter(char32_t character) {
    return QString::fromUcs4(&character, 1);
}

}  // namespace

QString FileNames::fromBytes(std::string_view name) {
    QString text;
    // A folder's name may be UTF-8 where the file's is not.
    while (!name.empty()) {
        const std::string_view part = name.substr(0, name.find('/', 1));
        name.remove_prefix(part.size());
        if (formats::isUtf8(part)) {
            text += toQString(part);
            continue;
        }
        for (const char letter : part) {
            const auto byte = static_cast<unsigned char>(letter);
            text += textOfCharacter(byte < 0x80 ? byte : strayByteBase + byte);
        }
    }
    return text;
}

std::filesystem::path FileNames::native(const QString& path) {
    if (!platform::hasByteNames()) return path.toStdU16String();
    std::string bytes;
    for (const char32_t character : path.toStdU32String()) {
        if (standsForByte(character)) {
            bytes += static_cast<char>(character - strayByteBase);
        } else {
            bytes += textOfCharacter(character).toStdString();
        }
    }
    return bytes;
}

QString FileNames::shown(const QString& path) {
    QString text;
    for (const char32_t character : path.toStdU32String()) {
        const bool isByte = standsForByte(character);
        text += isByte ? "\\x" + QString::number(character - strayByteBase, 16).toUpper()
                       : textOfCharacter(character);
    }
    return text;
}

bool FileNames::isPlain(const QString& path) {
    const QString whole = absolute(path);
    return shown(whole) == whole;
}

QStringList FileNames::arguments(int argc, char** argv) {
    if (!platform::hasByteNames()) return QCoreApplication::arguments();
    QStringList all;
    for (const char* argument : std::span(argv, argc)) all << fromBytes(argument);
    return all;
}

QString FileNames::absolute(const QString& path) {
    std::error_code ignored;
    if (platform::hasByteNames() && QFileInfo(path).isRelative()) {
        return QFileInfo(fromBytes(std::filesystem::current_path(ignored).string()) + '/' + path)
            .absoluteFilePath();
    }
    return QFileInfo(path).absoluteFilePath();
}

bool FileNames::exists(const QString& path) {
    std::error_code ignored;
    return isPlain(path) ? QFileInfo::exists(path) : std::filesystem::exists(native(path), ignored);
}

bool FileNames::areSameFile(const QString& first, const QString& second) {
    const auto pathOf = [](const QString& name) {
        return native(name == "-" ? "/dev/stdin" : name);
    };
    std::error_code ignored;
    return std::filesystem::equivalent(pathOf(first), pathOf(second), ignored);
}

}  // namespace gomoku
