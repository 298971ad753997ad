#include "app/print/ink_diagram.h"

#include <algorithm>

#include "app/control/base/text.h"
#include "app/print/type.h"
#include "app/render/star_points.h"

namespace gomoku::print {
namespace {

/// In steps of the grid, beside its stones.
constexpr double roomForCoordinates = 0.8;

class InkPainter {
public:
    InkPainter(QPainter& painter, const QRectF& area, const Diagram& diagram)
        : painter_(painter),
          diagram_(diagram),
          size_(diagram.board.size()),
          pitch_(std::min(area.width() / (size_.columns + roomForCoordinates),
                          area.height() / (size_.rows + roomForCoordinates))),
          topLeft_(area.topLeft() + pitch_ * QPointF(0.5 + roomForCoordinates, 0.5)) {}

    void paint() {
        paintGrid();
        paintCoordinates();
        for (const Point point : size_.points()) {
            if (diagram_.board.at(point)) paintStone(point);
        }
        for (const Mark& mark : diagram_.marks) {
            if (size_.contains(mark.point)) paintMark(mark);
        }
    }

private:
    [[nodiscard]] QPointF centreOf(Point point) const {
        return topLeft_ + pitch_ * QPointF(point.column, size_.rowFromTop(point));
    }
    [[nodiscard]] QColor inkOn(Point point) const {
        return diagram_.board.at(point) == Colour::Black ? Qt::white : Qt::black;
    }

    void write(QPointF centre, const QString& text, double height, const QColor& ink, bool isBold) {
        QFont font = fontOf(height * pitch_, isBold);
        const double excess = QFontMetricsF(font).horizontalAdvance(text) / (0.78 * pitch_);
        if (excess > 1) font = fontOf(height * pitch_ / excess, isBold);
        const QFontMetricsF metrics(font);
        painter_.setFont(font);
        painter_.setPen(ink);
        painter_.drawText(
            centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
    }

    void paintGrid() {
        const Point last{size_.columns - 1, size_.rows - 1};
        painter_.setPen(QPen(Qt::black, 0.025 * pitch_));
        for (int column = 1; column < last.column; ++column)
            painter_.drawLine(centreOf({column, 0}), centreOf({column, last.row}));
        for (int row = 1; row < last.row; ++row)
            painter_.drawLine(centreOf({0, row}), centreOf({last.column, row}));
        painter_.setPen(
            QPen(Qt::black, 0.065 * pitch_, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(QRectF(centreOf({0, last.row}), centreOf({last.column, 0})));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(Qt::black);
        for (const Point star : starPoints(size_))
            painter_.drawEllipse(centreOf(star), 0.14 * pitch_, 0.14 * pitch_);
    }

    void paintCoordinates() {
        constexpr double height = 0.5;
        const double gap = 0.9 * pitch_;
        for (int column = 0; column < size_.columns; ++column)
            write(centreOf({column, 0}) + QPointF(0, gap), QChar('A' + column), height, Qt::black,
                  false);
        for (int row = 0; row < size_.rows; ++row)
            write(centreOf({0, row}) - QPointF(gap, 0), QString::number(row + 1), height, Qt::black,
                  false);
    }

    void paintStone(Point point) {
        painter_.setPen(QPen(Qt::black, 0.05 * pitch_));
        painter_.setBrush(diagram_.board.at(point) == Colour::Black ? Qt::black : Qt::white);
        painter_.drawEllipse(centreOf(point), 0.46 * pitch_, 0.46 * pitch_);
        const auto number = diagram_.numbers.find(point);
        if (number != diagram_.numbers.end())
            write(centreOf(point), QString::number(number->second), 0.58, inkOn(point), true);
    }

    void paintMark(const Mark& mark) {
        QPointF centre = centreOf(mark.point);
        double scale = 1;
        QColor ink = inkOn(mark.point);
        // A number keeps its stone, so the mark goes small, to the stone's shoulder.
        const bool isBesideNumber = diagram_.numbers.contains(mark.point);
        if (isBesideNumber) {
            centre += pitch_ * QPointF(0.42, -0.42);
            scale = 0.6;
            ink = Qt::black;
        }
        if (isBesideNumber || diagram_.board.isEmpty(mark.point)) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(Qt::white);
            painter_.drawEllipse(centre, 0.4 * scale * pitch_, 0.4 * scale * pitch_);
        }
        const double radius = 0.23 * scale * pitch_;
        const QRectF box(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
        painter_.setPen(QPen(ink, 0.06 * scale * pitch_));
        painter_.setBrush(Qt::NoBrush);
        switch (mark.kind) {
        case Mark::Kind::Label:
            write(centre, oneLine(mark.label).left(6), 0.7 * scale, ink, true);
            break;
        case Mark::Kind::Circle: painter_.drawEllipse(box); break;
        case Mark::Kind::Square: painter_.drawRect(box); break;
        case Mark::Kind::Cross:
            painter_.drawLine(box.topLeft(), box.bottomRight());
            painter_.drawLine(box.bottomLeft(), box.topRight());
            break;
        case Mark::Kind::Triangle:
            painter_.drawPolygon(
                QPolygonF({box.bottomLeft(), box.bottomRight(), {centre.x(), box.top()}})
                    .translated(0, -radius / 4));
            break;
        }
    }

    QPainter& painter_;
    const Diagram& diagram_;
    Size size_;
    double pitch_;
    QPointF topLeft_;
};

}  // namespace

void paintDiagram(QPainter& painter, const QRectF& area, const Diagram& diagram) {
    InkPainter(painter, area, diagram).paint();
}

}  // namespace gomoku::print
