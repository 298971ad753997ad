#include "app/render/board_painter.h"

#include <algorithm>

#include "app/render/advice_painter.h"
#include "app/render/inks.h"
#include "app/render/star_points.h"
#include "app/render/wood.h"

namespace gomoku {
namespace {

constexpr QColor plainGround(0xFF, 0xE9, 0x9E);
constexpr QColor woodLineInk(0x4A, 0x35, 0x16);
constexpr QColor coordinateInk(0x5E, 0x43, 0x1A);
constexpr QColor labelGround(0xF3, 0xDD, 0xAE);

}  // namespace

BoardPainter::BoardPainter(QPainter& painter, const BoardGeometry& geometry)
    : painter_(painter), geometry_(geometry), pitch_(geometry.pitch()) {
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

void BoardPainter::paintSurface(bool highContrast) {
    highContrast ? painter_.fillRect(geometry_.wood(), plainGround)
                 : paintWood(painter_, geometry_.wood());
    const QColor lineInk = highContrast ? QColor(Qt::black) : woodLineInk;
    const Size size = geometry_.size();
    painter_.setPen(QPen(lineInk, geometry_.lineWidth(), Qt::SolidLine, Qt::SquareCap));
    for (int column = 0; column < size.columns; ++column) {
        painter_.drawLine(geometry_.centreOf({column, 0}),
                          geometry_.centreOf({column, size.rows - 1}));
    }
    for (int row = 0; row < size.rows; ++row) {
        painter_.drawLine(geometry_.centreOf({0, row}),
                          geometry_.centreOf({size.columns - 1, row}));
    }
    if (pitch_ > 16) {
        // A second line just outside the edge doubles its weight and keeps it on whole pixels.
        const double width = geometry_.lineWidth();
        painter_.setPen(QPen(lineInk, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(geometry_.grid().adjusted(-width, -width, width, width));
    }
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(lineInk);
    for (const Point star : starPoints(size))
        painter_.drawEllipse(geometry_.centreOf(star), pitch_ * 0.09, pitch_ * 0.09);
    if (geometry_.hasCoordinates()) paintCoordinates(highContrast);
}

/// On the left and below. When the board is turned, the letters and numbers turn with it.
void BoardPainter::paintCoordinates(bool highContrast) {
    const QRectF grid = geometry_.grid();
    const double gap = pitch_ * 0.77;
    const double height = std::min(pitch_ * 0.31, geometry_.wood().height() * 0.035);
    const auto label = [&](Point start, Point next, const QString& text) {
        const QPointF at = geometry_.centreOf(start);
        const bool lineIsUpright = qFuzzyCompare(at.x(), geometry_.centreOf(next).x());
        paintText(lineIsUpright ? QPointF(at.x(), grid.bottom() + gap)
                                : QPointF(grid.left() - gap, at.y()),
                  text, highContrast ? 1.2 * height : height,
                  highContrast ? QColor(Qt::black) : coordinateInk, highContrast);
    };
    for (int column = 0; column < geometry_.size().columns; ++column)
        label({column, 0}, {column, 1}, QChar('A' + column));
    for (int row = 0; row < geometry_.size().rows; ++row)
        label({0, row}, {1, row}, QString::number(row + 1));
}

void BoardPainter::paintPicture(const BoardPicture& picture) {
    for (const Point point : picture.board.size().points()) {
        const std::optional<Colour> stone = picture.board.at(point);
        if (stone) paintStone(painter_, geometry_.centreOf(point), geometry_.stoneRadius(), *stone);
    }
    for (const RowSign& sign : rowSignsOf(picture)) paintRow(sign);
    for (const auto& [point, signs] : pointSignsOf(picture)) paintSigns(point, signs);
}

void BoardPainter::paintPlainStone(BoardPicture::Stone stone) {
    setStroke(Qt::black, 0.07);
    painter_.setBrush(stone.colour == Colour::Black ? Qt::black : Qt::white);
    painter_.drawEllipse(geometry_.centreOf(stone.point), pitch_ * 0.43, pitch_ * 0.43);
}

void BoardPainter::paintSigns(Point point, const PointSigns& signs) {
    const QPointF centre = geometry_.centreOf(point);
    const bool isMarked = !signs.marks.empty();
    if (signs.nextMove) paintNextMove(*signs.nextMove, isMarked);
    if (signs.isFoulPoint && !isMarked) {
        setStroke(ink::alert, 0.06);
        paintCross(centre, pitch_ * 0.17);
    }
    if (!isMarked) paintNumberOrDot(point, signs);
    for (const Mark& mark : signs.marks) paintMark(mark, signs.stone);
    if (signs.isHint) {
        setStroke(ink::accent, 0.075);
        painter_.setBrush(ink::seeThrough(ink::win, 110));
        painter_.drawEllipse(centre, pitch_ * 0.36, pitch_ * 0.36);
    }
    paintAdvice(painter_, geometry_, point, signs);
}

void BoardPainter::paintNumberOrDot(Point point, const PointSigns& signs) {
    const QPointF centre = geometry_.centreOf(point);
    if (signs.number) {
        const QColor lastInk = signs.stone == Colour::Black ? ink::alert.lighter(135) : ink::alert;
        const double height = pitch_ * (*signs.number < 100 ? 0.42 : 0.36);
        paintText(centre, QString::number(*signs.number), height,
                  signs.isLastStone ? lastInk : ink::on(signs.stone), signs.isLastStone);
    } else if (signs.isLastStone) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(ink::alert.lighter(112));
        painter_.drawEllipse(centre, pitch_ * 0.115, pitch_ * 0.115);
    }
}

/// A ring round each stone, joined along the row, which leaves the stones' numbers readable.
void BoardPainter::paintRow(const RowSign& sign) {
    const double radius = geometry_.stoneRadius();
    setStroke(sign.ink, 0.085);
    for (std::size_t index = 0; index < sign.row.size(); ++index) {
        const QPointF centre = geometry_.centreOf(sign.row[index]);
        painter_.drawEllipse(centre, radius, radius);
        if (index == 0) continue;
        const QLineF link(geometry_.centreOf(sign.row[index - 1]), centre);
        const double share = radius / link.length();
        painter_.drawLine(link.pointAt(share), link.pointAt(1 - share));
    }
}

void BoardPainter::paintNextMove(const BoardPicture::NextMove& move, bool isUnderMark) {
    // Not in the accent colour, which would read as advice.
    setStroke(QColor(0, 0, 0, move.isOnLine ? 190 : 70), move.isOnLine ? 0.035 : 0.02);
    painter_.setBrush(move.stone.colour == Colour::Black ? QColor(20, 20, 24, 150)
                                                         : QColor(255, 255, 255, 215));
    const double bareRadius = move.isOnLine ? 0.21 : 0.16;
    const double radius = pitch_ * (isUnderMark ? 0.4 : bareRadius);  // There it shows as a rim.
    painter_.drawEllipse(geometry_.centreOf(move.stone.point), radius, radius);
}

void BoardPainter::paintMark(const Mark& mark, std::optional<Colour> stone) {
    const QPointF centre = geometry_.centreOf(mark.point);
    const QColor colour = stone ? ink::on(stone) : QColor(0x16, 0x3F, 0x8C);
    const double reach = pitch_ * 0.23;
    if (!stone) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(labelGround);
        painter_.drawEllipse(centre, pitch_ * 0.35, pitch_ * 0.35);
    }
    setStroke(colour, 0.055);
    switch (mark.kind) {
    case Mark::Kind::Circle: painter_.drawEllipse(centre, reach, reach); break;
    case Mark::Kind::Cross: paintCross(centre, reach * 0.85); break;
    case Mark::Kind::Square:
        painter_.drawRect(
            QRectF(centre - QPointF(reach, reach) * 0.88, centre + QPointF(reach, reach) * 0.88));
        break;
    case Mark::Kind::Triangle:
        painter_.drawPolygon(
            QPolygonF({centre + QPointF(0, -1.15) * reach, centre + QPointF(1, 0.6) * reach,
                       centre + QPointF(-1, 0.6) * reach}));
        break;
    case Mark::Kind::Label: {
        const QString text = QString::fromStdString(mark.label.substr(0, 100)).simplified().left(6);
        QFont font = painter_.font();
        font.setPixelSize(100);
        const double widthPerHeight =
            std::max(QFontMetricsF(font).horizontalAdvance(text) / 100, 0.1);
        paintText(centre, text, pitch_ * std::min(0.42, 0.8 / widthPerHeight), colour, true);
        break;
    }
    }
}

void BoardPainter::paintFallingStone(BoardPicture::Stone stone, double settled) {
    const double height = 1 - settled;
    painter_.setOpacity(std::min(1.0, settled * 2));
    paintStone(painter_, geometry_.centreOf(stone.point) - QPointF(0, pitch_ * 0.08 * height),
               geometry_.stoneRadius() * (1 + 0.18 * height), stone.colour);
    painter_.setOpacity(1);
}

void BoardPainter::paintGhost(BoardPicture::Stone stone, double opacity) {
    QColor fill = stone.colour == Colour::Black ? QColor(16, 16, 20) : QColor(255, 255, 255);
    fill.setAlphaF(
        static_cast<float>(stone.colour == Colour::Black ? opacity : std::min(1.0, opacity * 1.4)));
    setStroke(QColor(0, 0, 0, 50), 0.02);
    painter_.setBrush(fill);
    painter_.drawEllipse(geometry_.centreOf(stone.point), geometry_.stoneRadius(),
                         geometry_.stoneRadius());
}

void BoardPainter::paintCursor(Point point) {
    setStroke(ink::accent, 0.07);
    for (const double x : {-1, 1}) {
        for (const double y : {-1, 1}) {
            const QPointF corner = geometry_.centreOf(point) + QPointF(x, y) * pitch_ * 0.5;
            painter_.drawPolyline(QPolygonF({corner - QPointF(x * pitch_ * 0.24, 0), corner,
                                             corner - QPointF(0, y * pitch_ * 0.24)}));
        }
    }
}

void BoardPainter::paintCross(QPointF centre, double reach) {
    painter_.drawLine(centre - QPointF(reach, reach), centre + QPointF(reach, reach));
    painter_.drawLine(centre - QPointF(reach, -reach), centre + QPointF(reach, -reach));
}

/// Centred on the height of a capital, which looks right for digits and letters in any font.
void BoardPainter::paintText(QPointF centre, const QString& text, double height,
                             const QColor& colour, bool bold) {
    QFont font = painter_.font();
    const int pixels = std::max(qRound(height), 5);
    if (font.pixelSize() != pixels || font.bold() != bold) {
        font.setPixelSize(pixels);
        font.setBold(bold);
        painter_.setFont(font);
    }
    painter_.setPen(colour);
    const QFontMetricsF metrics(font);
    painter_.drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                      text);
}

/// An outline whose width is `share` of a step.
void BoardPainter::setStroke(const QColor& colour, double share) {
    painter_.setPen(
        QPen(colour, std::max(1.0, pitch_ * share), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(Qt::NoBrush);
}

}  // namespace gomoku
