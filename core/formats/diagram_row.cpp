#include "core/formats/diagram_row.h"

#include <cstdint>

#include "core/formats/text.h"
#include "core/rules/parse_number.h"

namespace gomoku::formats {
namespace diagram_row {
namespace {

enum class Sign : std::uint8_t { Black, White, Empty, Dash, Bracket, Spacing, Unknown };

constexpr std::size_t longestLine = 400;

Sign signOf(char letter) {
    switch (toLower(letter)) {
    case 'x': return Sign::Black;
    case 'o': return Sign::White;
    case '.':
    case ',':
    case '+':
    case '_':
    case '*': return Sign::Empty;  // Ours has a star for a foul point.
    case '-': return Sign::Dash;
    case '(':
    case '[': return Sign::Bracket;
    case ')':
    case ']':
    case '|':
    case '\t':
    case ' ': return Sign::Spacing;
    default: return Sign::Unknown;
    }
}

Sign signOf(std::string_view character) {
    if (character.size() == 1) return signOf(character.front());
    if (character.size() != 3) return Sign::Unknown;
    if (contains("─━│┃═║\ufe0f", character)) return Sign::Spacing;
    if (character >= "┌" && character <= "╰") return Sign::Empty;
    if (contains("●⚫⬤", character)) return Sign::Black;
    if (contains("○◯〇⚪", character)) return Sign::White;
    return contains("十➕∙⋅", character) ? Sign::Empty : Sign::Unknown;
}

/// Takes the row's number off either end of `line`. False if the two differ.
bool takeNumbers(std::string_view& line, DiagramRow& row) {
    Scanner start(line);
    row.number = parseNumber(start.takeWhile(isDigit));
    if (row.number) start.skipAny({":"});
    line = start.rest();
    std::size_t end = line.size();
    while (end > 0 && isDigit(line[end - 1])) --end;
    const std::optional<int> right = parseNumber(line.substr(end));
    line = line.substr(0, end);
    if (!row.number) row.number = right;
    return !right || right == row.number;
}

}  // namespace
}  // namespace diagram_row

std::optional<DiagramRow> DiagramRow::of(std::string_view line) {
    using diagram_row::Sign;
    if (line.size() < minSide || line.size() > diagram_row::longestLine) return std::nullopt;
    DiagramRow row{.text = line};
    row.isDamaged = !diagram_row::takeNumbers(line, row);
    row.hasStar = contains(line, "*");
    row.isBottomEdge = contains(line, "┴");
    // Dashes are the lines between points, unless nothing else stands for an empty point.
    const bool dashesArePoints = isAscii(line) &&
                                 line.find_first_of(".,+_") == std::string_view::npos &&
                                 !contains(line, "--");
    int unknown = 0;
    for (Scanner rest(line); !rest.atEnd() && unknown <= maxSide;) {
        const Sign sign = diagram_row::signOf(rest.takeCharacter());
        if (sign == Sign::Bracket) row.bracketed = row.width;
        if (sign == Sign::Unknown) ++unknown;
        const bool isStone = sign == Sign::Black || sign == Sign::White;
        if (isStone) ++row.stoneCount;
        if (isStone && row.width < maxSide)
            row.stones[row.width] = sign == Sign::Black ? Colour::Black : Colour::White;
        if (isStone || sign == Sign::Empty || (sign == Sign::Dash && dashesArePoints)) ++row.width;
    }
    const bool isDecoration = !row.number && line.find_first_not_of("* ") == std::string_view::npos;
    if (row.width < minSide || 2 * unknown > row.width || isDecoration) return std::nullopt;
    const bool isUnclosed = row.bracketed && !contains(line, ")") && !contains(line, "]");
    row.isDamaged = row.isDamaged || unknown > 0 || isUnclosed;
    return row;
}

std::optional<DiagramRuler> DiagramRuler::of(std::string_view line) {
    if (line.size() > diagram_row::longestLine) return std::nullopt;
    DiagramRuler ruler{.text = line};
    int previous = 0;
    Scanner rest(line);
    const auto isSpacing = [](char letter) { return isSpace(letter) || letter == '|'; };
    for (rest.takeWhile(isSpacing); !rest.atEnd(); rest.takeWhile(isSpacing)) {
        const bool isLettered = isLetter(rest.peek());
        std::optional<int> column = parseNumber<std::int8_t>(rest.takeWhile(isDigit));
        if (isLettered) column = toLower(rest.take(1).front()) - 'a';
        if (!column) return std::nullopt;
        // Go players leave out the I.
        const bool skipsI = isLettered && previous == 'h' - 'a' && *column == 'j' - 'a';
        if (ruler.width > 0 && *column != previous + 1 && !skipsI) return std::nullopt;
        if (ruler.width == 0 && isLettered) ruler.firstColumn = *column;
        previous = *column;
        ++ruler.width;
    }
    return ruler.width >= minSide ? std::optional(ruler) : std::nullopt;
}

}  // namespace gomoku::formats
