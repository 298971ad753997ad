#pragma once

#include <cstdint>
#include <vector>

#include "core/engine/shape_table.h"

namespace gomoku::engine {

/// The number of patterns. A pattern is the four cells on each side of a point, up to mirroring:
/// 121 * 122 / 2.
inline constexpr int patternCount = 7381;

/// Numbers the windows of one win rule, so that the board can keep one small number for each cell
/// and direction. Two windows are of one kind if they have the same pattern (the four cells on each
/// side) and give both colours the same shapes. The network has a row of weights for each kind.
class LineKinds {
public:
    using Kind = std::uint16_t;

    struct Description {
        PerColour<std::uint16_t> pattern;  ///< In that colour's view.
        PerColour<LineShape> shape;
        bool isBlank = false;  ///< Its pattern has no stones.
    };

    /// Built on first use, in a few milliseconds.
    [[nodiscard]] static const LineKinds& of(WinRule rule);

    explicit LineKinds(WinRule rule);

    [[nodiscard]] Kind kind(Window window) const { return kinds_[ShapeTable::indexOf(window)]; }
    [[nodiscard]] const std::vector<Description>& descriptions() const { return descriptions_; }

    /// Both colours' shapes as `baseShape` gives them: Black's in the low four bits and White's in
    /// the high.
    [[nodiscard]] unsigned baseShapes(Kind kind) const { return baseShapes_[kind]; }

private:
    std::vector<Kind> kinds_;
    std::vector<Description> descriptions_;
    std::vector<std::uint8_t> baseShapes_;
};

}  // namespace gomoku::engine
