#pragma once

#include "core/formats/reading.h"

/// Rapfi's and Yixin's databases, which hold positions and what is known of each.
namespace gomoku::formats::engine_database {

/// One position as the file has it.
struct StoredPosition {
    std::string_view stones;  ///< Two bytes each, Black's first. A pass counts as one.
    std::string_view value;

    [[nodiscard]] std::size_t count() const { return stones.size() / 2; }
    [[nodiscard]] std::size_t blackCount() const { return (count() + 1) / 2; }
    [[nodiscard]] Colour colourAt(std::size_t index) const {
        return index < blackCount() ? Colour::Black : Colour::White;
    }

    /// Nothing for a pass.
    [[nodiscard]] std::optional<Point> pointAt(std::size_t index, Size size) const;

    /// What follows the label, the score and the depth.
    [[nodiscard]] std::string_view text() const;
};

/// Joins positions that are one move apart, under any symmetry, into a tree. One that none leads to
/// is set up.
/// @pre Their stones are on the board.
[[nodiscard]] Read<Record> buildTree(Reading& reading, const Rules& rules,
                                     std::vector<StoredPosition> positions);

}  // namespace gomoku::formats::engine_database
