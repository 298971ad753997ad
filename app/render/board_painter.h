#pragma once

#include <QPainter>

#include "app/render/board_geometry.h"
#include "app/render/signs.h"
#include "app/render/stone_painter.h"

namespace gomoku {

/// Paints a board and the things on it, for the window and for diagrams alike.
class BoardPainter {
public:
    /// Both must outlive this. The painter's units must be device pixels.
    BoardPainter(QPainter& painter, const BoardGeometry& geometry);

    /// Wood, lines, star points and coordinates: all that stays the same during a game.
    void paintSurface(bool highContrast = false);

    /// The stones and all that lies over them. Each is shaded afresh, which keeps an SVG free of
    /// bitmaps.
    void paintPicture(const BoardPicture& picture);

    /// Flat, with a bold outline, for the high-contrast board.
    void paintPlainStone(BoardPicture::Stone stone);

    void paintSigns(Point point, const PointSigns& signs);
    void paintRow(const RowSign& sign);

    /// A see-through stone. `settled` is from 0, when it starts to fall, to 1, when it lies on the
    /// board.
    void paintFallingStone(BoardPicture::Stone stone, double settled);
    void paintGhost(BoardPicture::Stone stone, double opacity);

    /// Corner brackets round a point.
    void paintCursor(Point point);

    void paintText(QPointF centre, const QString& text, double height, const QColor& colour,
                   bool bold);

private:
    void paintCoordinates(bool highContrast);
    void paintMark(const Mark& mark, std::optional<Colour> stone);
    void paintNumberOrDot(Point point, const PointSigns& signs);
    void paintCross(QPointF centre, double reach);
    void paintNextMove(const BoardPicture::NextMove& move, bool isUnderMark);
    void setStroke(const QColor& colour, double share);

    QPainter& painter_;
    const BoardGeometry& geometry_;
    double pitch_;
};

}  // namespace gomoku
