#pragma once

#include <QPainter>

#include "app/print/handout.h"

namespace gomoku::print {

/// Paints `diagram` in black and white, with its coordinates, as large as fits at the top left of
/// `area`.
void paintDiagram(QPainter& painter, const QRectF& area, const Diagram& diagram);

}  // namespace gomoku::print
