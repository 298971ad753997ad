#pragma once

#include <string_view>

#include <QString>

namespace gomoku {

[[nodiscard]] inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

}  // namespace gomoku
