#pragma once

#include <QImage>
#include <QPainter>

#include "core/rules/colour.h"

namespace gomoku {

/// A shaded stone, lit from the top left, with a soft shadow that reaches a third of a radius
/// beyond it.
void paintStone(QPainter& painter, QPointF centre, double radius, Colour colour);

/// Stones of one size, shaded once and then only copied, for a board that is repainted often.
class StoneSprites {
public:
    /// All stones must be a whole number of pixels from `anyCentre`.
    StoneSprites(double radius, QPointF anyCentre);

    void paint(QPainter& painter, QPointF centre, Colour colour) const;

private:
    QPointF centre_;
    PerColour<QImage> images_;
};

}  // namespace gomoku
