#include "app/render/stone_painter.h"

#include <cmath>

namespace gomoku {

void paintStone(QPainter& painter, QPointF centre, double radius, Colour colour) {
    painter.setPen(Qt::NoPen);
    const QPointF shadowCentre = centre + QPointF(0.07, 0.13) * radius;
    QRadialGradient shadow(shadowCentre, radius * 1.16);
    shadow.setColorAt(0.68, QColor(40, 22, 0, 130));
    shadow.setColorAt(0.86, QColor(40, 22, 0, 45));
    shadow.setColorAt(1, QColor(40, 22, 0, 0));
    painter.setBrush(shadow);
    painter.drawEllipse(shadowCentre, radius * 1.16, radius * 1.16);

    QRadialGradient body(centre - QPointF(0.34, 0.4) * radius, radius * 1.55);
    if (colour == Colour::Black) {
        body.setStops({{0, QColor(0x74, 0x77, 0x7D)},
                       {0.2, QColor(0x41, 0x43, 0x49)},
                       {0.55, QColor(0x1A, 0x1B, 0x1F)},
                       {1, QColor(0x06, 0x06, 0x08)}});
    } else {
        body.setStops({{0, QColor(0xFF, 0xFF, 0xFF)},
                       {0.45, QColor(0xF4, 0xF3, 0xEF)},
                       {0.8, QColor(0xDC, 0xDA, 0xD3)},
                       {1, QColor(0xBC, 0xB9, 0xB0)}});
    }
    painter.setBrush(body);
    painter.drawEllipse(centre, radius, radius);
}

StoneSprites::StoneSprites(double radius, QPointF anyCentre) {
    const double reach = std::ceil(radius * 1.35) + 1;
    centre_ = QPointF(reach + anyCentre.x() - std::floor(anyCentre.x()),
                      reach + anyCentre.y() - std::floor(anyCentre.y()));
    const int side = 2 * static_cast<int>(reach) + 1;
    for (const Colour colour : colours) {
        images_[colour] = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        images_[colour].fill(Qt::transparent);
        QPainter painter(&images_[colour]);
        painter.setRenderHint(QPainter::Antialiasing);
        paintStone(painter, centre_, radius, colour);
    }
}

void StoneSprites::paint(QPainter& painter, QPointF centre, Colour colour) const {
    painter.drawImage((centre - centre_).toPoint(), images_[colour]);
}

}  // namespace gomoku
