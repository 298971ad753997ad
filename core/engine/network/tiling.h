#pragma once

#include "core/engine/cell.h"

namespace gomoku::engine {

inline constexpr int tileSide = 3;
inline constexpr int maxTilesAcross = 8;
inline constexpr int maxTileCount = maxTilesAcross * maxTilesAcross;

/// Cuts a board into squares of three points by three, numbered row by row. Those at the rim may be
/// cut short, alike on opposite sides, so that a board is tiled the same however it is turned.
class Tiling {
public:
    constexpr explicit Tiling(Size size)
        : overhang_{overhangOf(size.columns), overhangOf(size.rows)},
          columns_((size.columns + 2 * overhang_.column) / tileSide),
          rows_((size.rows + 2 * overhang_.row) / tileSide) {}

    [[nodiscard]] constexpr int columns() const { return columns_; }
    [[nodiscard]] constexpr int rows() const { return rows_; }
    [[nodiscard]] constexpr int count() const { return columns_ * rows_; }

    [[nodiscard]] constexpr int tileOf(Cell cell) const {
        const Point point = toPoint(cell);
        return (point.row + overhang_.row) / tileSide * columns_ +
               (point.column + overhang_.column) / tileSide;
    }

private:
    /// How far the tiles reach beyond each end of a side this long.
    static constexpr int overhangOf(int length) { return length % tileSide; }

    Point overhang_;
    int columns_;
    int rows_;
};

static_assert(Tiling({maxSide, maxSide}).count() == maxTileCount &&
              Tiling({20, 20}).count() == maxTileCount);

}  // namespace gomoku::engine
