#pragma once

#include "app/render/board_painter.h"

namespace gomoku {

/// Shades the points where the next stone may go. It lies under the stones.
void paintAllowedArea(QPainter& painter, const BoardGeometry& geometry,
                      const std::vector<Point>& points);

/// What the coach and the opening rules add over the stones.
void paintAdvice(QPainter& painter, const BoardGeometry& geometry, Point point,
                 const PointSigns& signs);

}  // namespace gomoku
