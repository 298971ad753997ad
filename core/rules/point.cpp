#include "core/rules/point.h"

#include <cstdint>

#include "core/rules/text.h"

namespace gomoku {

std::vector<Point> Size::points() const {
    std::vector<Point> all;
    all.reserve(area());
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) all.push_back({column, row});
    }
    return all;
}

std::string toText(Point point) {
    return static_cast<char>('a' + point.column) + std::to_string(point.row + 1);
}

std::string toText(const std::vector<Point>& points, std::string_view separator) {
    std::string text;
    for (const Point point : points) {
        if (!text.empty()) text += separator;
        text += toText(point);
    }
    return text;
}

std::optional<Point> parsePoint(std::string_view text) {
    if (text.size() < 2) return std::nullopt;
    const int letter = text[0] >= 'a' ? text[0] - 'a' : text[0] - 'A';
    const auto number = parseNumber<std::uint16_t>(text.substr(1));
    if (letter < 0 || letter >= 26 || !number) return std::nullopt;
    return Point{letter, *number - 1};
}

std::optional<Size> parseSize(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const auto columns = parseNumber(text.substr(0, cross));
    const auto rows =
        cross == std::string_view::npos ? columns : parseNumber(text.substr(cross + 1));
    if (!columns || !rows) return std::nullopt;
    return Size{*columns, *rows};
}

std::string toText(Size size) {
    return std::to_string(size.columns) + 'x' + std::to_string(size.rows);
}

std::string toSgfText(Point point, Size size) {
    return {static_cast<char>('a' + point.column), static_cast<char>('a' + size.rowFromTop(point))};
}

}  // namespace gomoku
