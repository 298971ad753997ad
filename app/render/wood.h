#pragma once

#include <QPainter>

namespace gomoku {

/// A slab of straight-grained wood with rounded corners. The grain is the same at every size.
void paintWood(QPainter& painter, const QRectF& slab);

/// The soft shadow that such a slab casts, reaching `spread` beyond it.
void paintWoodShadow(QPainter& painter, const QRectF& slab, double spread);

}  // namespace gomoku
