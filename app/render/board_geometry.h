#pragma once

#include <optional>

#include <QRectF>

#include "core/rules/symmetry.h"

namespace gomoku {

/// Where a board lies within an area. It works in device pixels and keeps to whole ones, so that
/// every line is equally sharp at any size and scale factor.
class BoardGeometry {
public:
    BoardGeometry() = default;
    BoardGeometry(const QRect& area, Size size, Symmetry orientation, bool withCoordinates);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Symmetry orientation() const { return orientation_; }
    [[nodiscard]] bool hasCoordinates() const { return withCoordinates_; }

    /// The distance between two lines.
    [[nodiscard]] int pitch() const { return pitch_; }
    [[nodiscard]] int lineWidth() const { return lineWidth_; }
    [[nodiscard]] double stoneRadius() const { return pitch_ * 0.47; }

    [[nodiscard]] QRect wood() const { return wood_; }

    /// From the middle of the outermost lines.
    [[nodiscard]] QRectF grid() const;

    [[nodiscard]] QPointF centreOf(Point point) const;

    /// A square round `point` that holds its stone and shadow.
    [[nodiscard]] QRectF surroundings(Point point) const;

    /// The nearest point, unless `position` is more than half a step outside the grid.
    [[nodiscard]] std::optional<Point> pointAt(QPointF position) const;

    friend bool operator==(const BoardGeometry&, const BoardGeometry&) = default;

private:
    Size size_;
    Symmetry orientation_;
    bool withCoordinates_ = true;
    int pitch_ = 1;
    int lineWidth_ = 1;
    QRect wood_;
    QPointF topLeft_;
};

}  // namespace gomoku
