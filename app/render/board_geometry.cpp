#include "app/render/board_geometry.h"

#include <algorithm>

namespace gomoku {

BoardGeometry::BoardGeometry(const QRect& area, Size size, Symmetry orientation,
                             bool withCoordinates)
    : size_(size), orientation_(orientation), withCoordinates_(withCoordinates) {
    const Size shown = orientation.apply(size);
    const double border = withCoordinates ? 1.1 : 0.7;  // In pitches, on each side of the grid.
    const double across = shown.columns - 1 + 2 * border;
    const double down = shown.rows - 1 + 2 * border;
    const double exactPitch = std::min(area.width() / across, area.height() / down);
    const int pitch = std::max(1, static_cast<int>(exactPitch));
    const int lineWidth = std::clamp((pitch + 12) / 40, 1, 3);
    pitch_ = pitch;
    lineWidth_ = lineWidth;

    // What rounding the pitch leaves over goes to the border, so that the wood grows smoothly with
    // the area.
    const QSize woodSize(qRound(exactPitch * across), qRound(exactPitch * down));
    wood_ = QRect(area.topLeft() + QPoint((area.width() - woodSize.width()) / 2,
                                          (area.height() - woodSize.height()) / 2),
                  woodSize);
    const QPoint corner =
        wood_.topLeft() + QPoint((woodSize.width() - (shown.columns - 1) * pitch) / 2,
                                 (woodSize.height() - (shown.rows - 1) * pitch) / 2);
    // A line of odd width is sharp only if it runs through the middle of a pixel.
    const double half = lineWidth % 2 == 1 ? 0.5 : 0;
    topLeft_ = corner + QPointF(half, half);
}

BoardGeometry BoardGeometry::forPrint(const QRectF& area, Size size) {
    constexpr double coordinateMargin = 0.8;  // In pitches, beside the outermost stones.
    BoardGeometry geometry;
    geometry.size_ = size;
    geometry.pitch_ = std::min(area.width() / (size.columns + coordinateMargin),
                               area.height() / (size.rows + coordinateMargin));
    geometry.lineWidth_ = 0.025 * geometry.pitch_;
    geometry.topLeft_ = area.topLeft() + geometry.pitch_ * QPointF(0.5 + coordinateMargin, 0.5);
    return geometry;
}

QRectF BoardGeometry::grid() const {
    const Size shown = orientation_.apply(size_);
    return {topLeft_, QSizeF((shown.columns - 1) * pitch_, (shown.rows - 1) * pitch_)};
}

QPointF BoardGeometry::centreOf(Point point) const {
    const Point shown = orientation_.apply(point, size_);
    return topLeft_ + QPointF(shown.column, orientation_.apply(size_).rowFromTop(shown)) * pitch_;
}

QRectF BoardGeometry::boundsOf(Point point) const {
    const double half = pitch_ * 0.75 + 2;
    return {centreOf(point) - QPointF(half, half), QSizeF(2 * half, 2 * half)};
}

std::optional<Point> BoardGeometry::pointAt(QPointF position) const {
    const Size shownSize = orientation_.apply(size_);
    const QPointF steps = (position - topLeft_) / pitch_;
    const Point shown = shownSize.fromTopLeft(qRound(steps.x()), qRound(steps.y()));
    if (!shownSize.contains(shown)) return std::nullopt;
    return orientation_.inverse().apply(shown, shownSize);
}

}  // namespace gomoku
