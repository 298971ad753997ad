#pragma once

#include <string>

#include <QImage>

#include "app/render/board_picture.h"

/// A whole board as an image, or as the bytes of a picture file. These functions need a
/// QGuiApplication, for fonts.
namespace gomoku {

/// An image whose longer side is `side` pixels.
[[nodiscard]] QImage diagramImage(const BoardPicture& picture, int side);
[[nodiscard]] std::string diagramPng(const BoardPicture& picture);
[[nodiscard]] std::string diagramSvg(const BoardPicture& picture);

}  // namespace gomoku
