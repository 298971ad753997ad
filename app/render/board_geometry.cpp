#include "app/render/board_geometry.h"

#include <algorithm>
#include <cmath>

namespace gomoku {

BoardGeometry::BoardGeometry(const QRect& area, Size size, Symmetry orientation,
                             bool withCoordinates)
    : size_(size), orientation_(orientation), withCoordinates_(withCoordinates) {
    const Size shown = orientation.apply(size);
    const double border = withCoordinates ? 1.1 : 0.7;  // In steps, outside the grid on each side.
    const double across = shown.columns - 1 + 2 * border;
    const double down = shown.rows - 1 + 2 * border;
    const double exactPitch = std::min(area.width() / across, area.height() / down);
    pitch_ = std::max(1, static_cast<int>(exactPitch));
    lineWidth_ = std::clamp((pitch_ + 12) / 40, 1, 3);

    // What rounding the pitch leaves over goes to the border, so that the wood grows smoothly with
    // the area.
    const QSize woodSize(qRound(exactPitch * across), qRound(exactPitch * down));
    wood_ = QRect(area.topLeft() + QPoint((area.width() - woodSize.width()) / 2,
                                          (area.height() - woodSize.height()) / 2),
                  woodSize);
    const QPoint corner =
        wood_.topLeft() + QPoint((woodSize.width() - (shown.columns - 1) * pitch_) / 2,
                                 (woodSize.height() - (shown.rows - 1) * pitch_) / 2);
    // A line of odd width is sharp only if it runs through the middle of a pixel.
    const double half = lineWidth_ % 2 == 1 ? 0.5 : 0;
    topLeft_ = corner + QPointF(half, half);
}

QRectF BoardGeometry::grid() const {
    const Size shown = orientation_.apply(size_);
    return {topLeft_, QSizeF((shown.columns - 1) * pitch_, (shown.rows - 1) * pitch_)};
}

QPointF BoardGeometry::centreOf(Point point) const {
    const Point shown = orientation_.apply(point, size_);
    return topLeft_ + QPointF(shown.column, orientation_.apply(size_).rowFromTop(shown)) * pitch_;
}

QRectF BoardGeometry::surroundings(Point point) const {
    const double reach = pitch_ * 0.75 + 2;
    return {centreOf(point) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

std::optional<Point> BoardGeometry::pointAt(QPointF position) const {
    const Size shownSize = orientation_.apply(size_);
    const QPointF steps = (position - topLeft_) / pitch_;
    const Point shown = shownSize.fromTopLeft(qRound(steps.x()), qRound(steps.y()));
    if (!shownSize.contains(shown)) return std::nullopt;
    return orientation_.inverse().apply(shown, shownSize);
}

}  // namespace gomoku
