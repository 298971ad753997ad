#include "app/render/advice_painter.h"

#include <QPainterPath>

#include "app/render/inks.h"

namespace gomoku {

void paintAllowedArea(QPainter& painter, const BoardGeometry& geometry, const std::vector<Point>& points) {
    QRegion area;
    const int pitch = geometry.pitch();
    for (const Point point : points) {
        area += QRect(geometry.centreOf(point).toPoint() - QPoint(pitch, pitch) / 2, QSize(pitch, pitch));
    }
    QPainterPath outline;
    outline.addRegion(area);
    painter.setPen(QPen(ink::accent, std::max(1.0, pitch * 0.04), Qt::DashLine));
    painter.setBrush(ink::seeThrough(ink::win, 52));
    painter.drawPath(outline.simplified());
}

void paintAdvice(QPainter& painter, const BoardGeometry& geometry, const BoardPicture::Advice& advice) {
    BoardPainter board(painter, geometry);
    const double pitch = geometry.pitch();
    board.paintRows(advice.threatRows, ink::warning);
    if (advice.badMove) {
        painter.setPen(QPen(ink::alert, pitch * 0.07, Qt::DotLine, Qt::RoundCap));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(geometry.centreOf(*advice.badMove), pitch * 0.5, pitch * 0.5);
    }
    for (const BoardPicture::Badge& badge : advice.badges) {
        // The best one is larger as well as greener.
        const double radius = pitch * (badge.isBest ? 0.47 : 0.41);
        painter.setPen(badge.isBest ? QPen(Qt::white, pitch * 0.04) : Qt::NoPen);
        painter.setBrush(badge.isBest ? ink::accent : ink::candidate);
        painter.drawEllipse(geometry.centreOf(badge.point), radius, radius);
        board.paintText(geometry.centreOf(badge.point), badge.text,
                        pitch * (badge.text.size() > 1 ? 0.31 : 0.46), Qt::white, true);
    }
    int number = 0;
    for (const BoardPicture::Stone stone : advice.ghostStones) {
        board.paintGhost(stone, 0.6);
        board.paintText(geometry.centreOf(stone.point), QString::number(++number), pitch * 0.42,
                        ink::on(stone.colour), true);
    }
}

}  // namespace gomoku
