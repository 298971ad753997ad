#include "app/render/wood.h"

#include <algorithm>

#include <QPainterPath>
#include <QRandomGenerator>

namespace gomoku {
namespace {

double cornerRadius(const QRectF& slab) {
    return std::min(slab.width(), slab.height()) * 0.014;
}

/// One fibre, from top to bottom, wavering a little and fading in and out.
void paintFibre(QPainter& painter, const QRectF& slab, QRandomGenerator& random) {
    const double scale = slab.width() / 700;
    const double width = (0.6 + 2.2 * random.generateDouble() * random.generateDouble()) * scale;
    const double margin = cornerRadius(slab) + 5 * scale;
    const double x = slab.left() + margin + random.generateDouble() * (slab.width() - 2 * margin);
    const auto waver = [&](double share) {
        return QPointF(x + (random.generateDouble() - 0.5) * 8 * scale,
                       slab.top() + slab.height() * share);
    };
    QPainterPath fibre(waver(0));
    const QPointF first = waver(0.33);
    const QPointF second = waver(0.66);
    fibre.cubicTo(first, second, waver(1));

    QLinearGradient strength(slab.topLeft(), slab.bottomLeft());
    const bool isPale = random.bounded(4) == 0;
    for (const double stop : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        QColor colour = isPale ? QColor(255, 240, 200) : QColor(150, 95, 30);
        colour.setAlpha(random.bounded(isPale ? 34 : 24));
        strength.setColorAt(stop, colour);
    }
    painter.strokePath(fibre, QPen(strength, width, Qt::SolidLine, Qt::FlatCap));
}

}  // namespace

void paintWood(QPainter& painter, const QRectF& slab) {
    QLinearGradient light(slab.topLeft(), slab.bottomRight());
    light.setColorAt(0, QColor(0xEE, 0xCC, 0x8E));
    light.setColorAt(0.55, QColor(0xE4, 0xBA, 0x74));
    light.setColorAt(1, QColor(0xD8, 0xA8, 0x5E));
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawRoundedRect(slab, cornerRadius(slab), cornerRadius(slab));

    QRandomGenerator random(5);
    const int fibres = std::clamp(static_cast<int>(slab.width() / 3), 20, 220);
    for (int fibre = 0; fibre < fibres; ++fibre) paintFibre(painter, slab, random);

    QLinearGradient bevel(slab.topLeft(), slab.bottomLeft());
    bevel.setColorAt(0, QColor(255, 244, 214, 170));
    bevel.setColorAt(1, QColor(120, 76, 24, 120));
    const double edge = std::max(1.0, slab.width() / 600);
    painter.setPen(QPen(bevel, edge));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(slab.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2),
                            cornerRadius(slab), cornerRadius(slab));
}

void paintWoodShadow(QPainter& painter, const QRectF& slab, double spread) {
    constexpr int rings = 8;
    const double width = spread / rings;
    painter.setBrush(Qt::NoBrush);
    for (int ring = -2; ring < rings - 2; ++ring) {
        const double grown = (ring + 0.5) * width;
        const double nearness = 1 - (ring + 2.0) / rings;
        painter.setPen(QPen(QColor(0, 0, 0, qRound(56 * nearness * nearness)), width));
        const double radius = cornerRadius(slab) + grown;
        painter.drawRoundedRect(
            slab.adjusted(-grown, -grown, grown, grown).translated(0, 1.5 * width), radius, radius);
    }
}

}  // namespace gomoku
