#include "app/render/advice_painter.h"

#include <QPainterPath>

#include "app/render/inks.h"

namespace gomoku {

void paintAllowedArea(QPainter& painter, const BoardGeometry& geometry,
                      const std::vector<Point>& points) {
    QRegion area;
    const int pitch = geometry.pitch();
    for (const Point point : points) {
        area += QRect(geometry.centreOf(point).toPoint() - QPoint(pitch, pitch) / 2,
                      QSize(pitch, pitch));
    }
    QPainterPath outline;
    outline.addRegion(area);
    painter.setPen(QPen(ink::accent, std::max(1.0, pitch * 0.04), Qt::DashLine));
    painter.setBrush(ink::seeThrough(ink::win, 52));
    painter.drawPath(outline.simplified());
}

void paintAdvice(QPainter& painter, const BoardGeometry& geometry, Point point,
                 const PointSigns& signs) {
    BoardPainter board(painter, geometry);
    const double pitch = geometry.pitch();
    const QPointF centre = geometry.centreOf(point);
    if (signs.isBadMove) {
        painter.setPen(QPen(ink::alert, pitch * 0.07, Qt::DotLine, Qt::RoundCap));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, pitch * 0.5, pitch * 0.5);
    }
    if (const auto& badge = signs.badge) {
        // The best one is larger as well as greener.
        const double radius = pitch * (badge->isBest ? 0.47 : 0.41);
        painter.setPen(badge->isBest ? QPen(Qt::white, pitch * 0.04) : Qt::NoPen);
        painter.setBrush(badge->isBest ? ink::accent : ink::candidate);
        painter.drawEllipse(centre, radius, radius);
        board.paintText(centre, badge->text, pitch * (badge->text.size() > 1 ? 0.31 : 0.46),
                        Qt::white, true);
    }
    if (const auto& ghost = signs.ghost) {
        board.paintGhost({point, ghost->colour}, 0.6);
        board.paintText(centre, QString::number(ghost->number), pitch * 0.42,
                        ink::on(ghost->colour), true);
    }
}

}  // namespace gomoku
