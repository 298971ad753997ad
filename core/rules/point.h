#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

inline constexpr int minSide = 3;
inline constexpr int maxSide = 22;

/// The distance from a point to its neighbour on a line.
struct Step {
    int columns = 0;
    int rows = 0;
};

/// The four lines through a point: row, column and both diagonals.
inline constexpr std::array<Step, 4> lineSteps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// An intersection, counted from 0 at the bottom left, so that its name does not depend on the
/// board.
struct Point {
    int column = 0;
    int row = 0;

    [[nodiscard]] constexpr Point moved(Step step, int times = 1) const {
        return {column + step.columns * times, row + step.rows * times};
    }
    // clang-tidy 14 takes the 0 in the generated comparisons for a pointer.
    // NOLINTNEXTLINE(modernize-use-nullptr)
    friend constexpr auto operator<=>(const Point&, const Point&) = default;
};

struct Size {
    int columns = 15;
    int rows = 15;

    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.column >= 0 && point.column < columns && point.row >= 0 && point.row < rows;
    }
    [[nodiscard]] constexpr bool isSupported() const {
        return columns >= minSide && columns <= maxSide && rows >= minSide && rows <= maxSide;
    }
    [[nodiscard]] constexpr int area() const { return columns * rows; }
    [[nodiscard]] constexpr Point centre() const { return fromTopLeft(columns / 2, rows / 2); }

    /// Most files and protocols count rows from the top.
    [[nodiscard]] constexpr Point fromTopLeft(int x, int y) const { return {x, rows - 1 - y}; }
    [[nodiscard]] constexpr int rowFromTop(Point point) const { return rows - 1 - point.row; }

    /// Every point, row by row from the bottom.
    [[nodiscard]] std::vector<Point> points() const;

    friend constexpr bool operator==(const Size&, const Size&) = default;
};

/// The name used in files and JSON, such as "h8".
[[nodiscard]] std::string toText(Point point);

/// The names of `points`, with `separator` between them.
[[nodiscard]] std::string toText(const std::vector<Point>& points,
                                 std::string_view separator = " ");

/// SGF's two letters for `point`, counted from the top left: "hh" for h8 on 15x15.
[[nodiscard]] std::string toSgfText(Point point, Size size);
/// Reads a letter, in either case, and a number. The point may lie off any board.
[[nodiscard]] std::optional<Point> parsePoint(std::string_view text);

/// Reads "15" or "7x6". The size may be one that is not supported.
[[nodiscard]] std::optional<Size> parseSize(std::string_view text);

/// "15x15".
[[nodiscard]] std::string toText(Size size);

}  // namespace gomoku
