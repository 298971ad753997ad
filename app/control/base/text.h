#pragma once

#include <string_view>

#include <QString>

namespace gomoku {

[[nodiscard]] inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

/// A record's text for a label or a list. A file may hold far more than any of them could lay out
/// in time.
[[nodiscard]] inline QString oneLine(std::string_view utf8) {
    constexpr std::size_t mostBytes = 1200;
    constexpr qsizetype mostCharacters = 300;
    return toQString(utf8.substr(0, mostBytes)).simplified().left(mostCharacters);
}

}  // namespace gomoku
