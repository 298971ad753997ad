#pragma once

#include <optional>

#include <QRectF>

#include "core/rules/point.h"
#include "core/rules/symmetry.h"

namespace gomoku {

/// Converts between the points of a board and positions in a painter's coordinates, for a board of
/// any size that may be turned or mirrored.
class BoardGeometry {
public:
    static constexpr double stoneRadiusPerPitch = 0.47;

    BoardGeometry() = default;

    /// For the screen: the largest board that fits, in the middle of `area`. It keeps to whole
    /// device pixels, so that every line is equally sharp at any size and scale factor.
    BoardGeometry(const QRect& area, Size size, Symmetry orientation, bool withCoordinates);

    /// For print: the largest upright board that fits at the top left of `area`, with coordinates
    /// and without wood. Nothing is rounded.
    [[nodiscard]] static BoardGeometry forPrint(const QRectF& area, Size size);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool hasCoordinates() const { return withCoordinates_; }

    /// The distance between two lines.
    [[nodiscard]] double pitch() const { return pitch_; }
    [[nodiscard]] double lineWidth() const { return lineWidth_; }
    [[nodiscard]] double stoneRadius() const { return pitch_ * stoneRadiusPerPitch; }

    [[nodiscard]] QRect wood() const { return wood_; }

    /// The rectangle through the middle of the outermost lines.
    [[nodiscard]] QRectF grid() const;

    [[nodiscard]] QPointF centreOf(Point point) const;

    /// A square round `point` that holds its stone and shadow.
    [[nodiscard]] QRectF boundsOf(Point point) const;

    /// The nearest point, unless `position` is more than half a pitch outside the grid.
    [[nodiscard]] std::optional<Point> pointAt(QPointF position) const;

    friend bool operator==(const BoardGeometry&, const BoardGeometry&) = default;

private:
    Size size_;
    Symmetry orientation_;
    bool withCoordinates_ = true;
    double pitch_ = 1;
    double lineWidth_ = 1;
    QRect wood_;
    QPointF topLeft_;
};

}  // namespace gomoku
