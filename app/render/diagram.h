#pragma once

#include <string>

#include <QImage>

#include "app/render/board_picture.h"

namespace gomoku {

/// Each needs a QGuiApplication, for fonts.
/// @{

/// A picture whose longer side is `side` pixels.
[[nodiscard]] QImage diagramImage(const BoardPicture& picture, int side);
[[nodiscard]] std::string diagramPng(const BoardPicture& picture);
[[nodiscard]] std::string diagramSvg(const BoardPicture& picture);

/// @}

}  // namespace gomoku
