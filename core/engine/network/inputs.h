#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/engine/network/parameters.h"
#include "core/engine/search_board.h"

namespace gomoku::engine {

/// Sorts the windows of one win rule into kinds that the network cannot tell apart.
class LineKinds {
public:
    using Kind = std::uint16_t;

    /// The rows to look up in one colour's view.
    struct Rows {
        std::uint16_t pattern = 0;
        std::uint16_t shapePair = 0;
    };

    /// A line without stones. It counts for nothing, so that a value does not depend on the board's size.
    static constexpr Kind bare = 0;

    /// Built on first use, in a few milliseconds.
    [[nodiscard]] static const LineKinds& of(WinRule rule);

    explicit LineKinds(WinRule rule);

    [[nodiscard]] Kind kind(Window window) const { return kinds_[shapes_->indexOf(window)]; }
    [[nodiscard]] const std::vector<PerColour<Rows>>& rowsByKind() const { return rows_; }

private:
    const ShapeTable* shapes_;
    std::vector<Kind> kinds_;
    std::vector<PerColour<Rows>> rows_;
};

/// A bit for each of the network's flags.
[[nodiscard]] unsigned threatFlags(const SearchBoard& board);

/// Where cells lie from an earlier move, as an index into `Nearness`.
class Offsets {
public:
    /// `earlier` may be `noCell`.
    explicit Offsets(Cell earlier);

    [[nodiscard]] int of(Cell cell) const { return indices_[spread(cell)]; }

    /// Cells with rows twice as far apart, so that the difference of two tells both their offsets.
    [[nodiscard]] static constexpr int spread(Cell cell) { return cell + (cell & -cellsPerRow); }

private:
    const std::uint8_t* indices_;
};

}  // namespace gomoku::engine
