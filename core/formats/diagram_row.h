#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/rules/colour.h"
#include "core/rules/point.h"

namespace gomoku::formats {

/// One line of a board that is drawn in text.
struct DiagramRow {
    std::string_view text;
    std::optional<int> number;
    int width = 0;  ///< It may be more than any board has.
    std::array<std::optional<Colour>, maxSide> stones{};
    int stoneCount = 0;
    bool hasStar = false;
    std::optional<int> bracketed;  ///< The column of the last stone played.
    bool isDamaged = false;        ///< It has signs that we do not know.
    bool isBottomEdge = false;

    /// Nothing unless most of `line`, which has been through `halfWidth`, is stones and empty
    /// points.
    [[nodiscard]] static std::optional<DiagramRow> of(std::string_view line);
};

/// A line of column letters, or of column numbers.
struct DiagramRuler {
    std::string_view text;
    int firstColumn = 0;
    int width = 0;

    [[nodiscard]] static std::optional<DiagramRuler> of(std::string_view line);
};

}  // namespace gomoku::formats
