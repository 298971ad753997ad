#pragma once

#include <optional>

#include <QColor>

#include "core/rules/colour.h"

/// The colours of signs on the board. The wood is the same in every theme, and so are these.
namespace gomoku::ink {

inline constexpr QColor alert(0xD9, 0x3A, 0x26);
inline constexpr QColor warning(0xE8, 0x5D, 0x04);
inline constexpr QColor accent(0x0F, 0x7B, 0x62);
inline constexpr QColor win(0x1F, 0xC4, 0x8F);
inline constexpr QColor candidate(0x4A, 0x6B, 0x8A);

/// For text on a stone, or on an empty point.
[[nodiscard]] inline QColor on(std::optional<Colour> stone) {
    return stone == Colour::Black ? QColor(0xF5, 0xF5, 0xF5) : QColor(0x1C, 0x1C, 0x1E);
}

[[nodiscard]] inline QColor seeThrough(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

}  // namespace gomoku::ink
