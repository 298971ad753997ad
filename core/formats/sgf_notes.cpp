#include "core/formats/sgf_notes.h"

#include <algorithm>

#include "core/formats/sgf_syntax.h"

namespace gomoku::formats::sgf {
namespace {

std::optional<Colour> colourNamed(std::string_view text) {
    if (text == "B" || text == "b" || text == "1") return Colour::Black;
    if (text == "W" || text == "w" || text == "2") return Colour::White;
    Scanner word(text);
    return takeSide(word);
}

/// Whether two small letters are a usual value of `name`, as text or as a point that is not a move.
bool mayHoldTwoLetters(std::string_view name) {
    return isAmong(name,
                   " 5A XFIFTH TB TW VW DD SL L M LB CR MA SQ TR N GC AN BR WR BT WT CP ON OT SO "
                   "US PB PW GN EV RO PC ");
}

}  // namespace

Read<Point> NotesReader::pointIn(std::string_view text) const {
    const std::optional<Point> point = parsePointValue(text, size_);
    if (!point) return reading_.fail(ReadError::Cause::NotAPoint, text);
    if (!size_.contains(*point)) return reading_.fail(ReadError::Cause::OffBoard, text);
    return *point;
}

std::optional<std::vector<Point>> NotesReader::pointsIn(std::string_view text) const {
    std::vector<Point> points;
    if (trimmed(text).empty()) return points;
    const std::size_t colon = text.find(':');
    const std::optional<Point> first = parsePointValue(text.substr(0, colon), size_);
    const std::optional<Point> second =
        colon == std::string_view::npos ? first : parsePointValue(text.substr(colon + 1), size_);
    if (!first || !second || !size_.contains(*first) || !size_.contains(*second))
        return std::nullopt;
    const auto [bottom, top] = std::minmax(first->row, second->row);
    const auto [left, right] = std::minmax(first->column, second->column);
    for (int row = bottom; row <= top; ++row) {
        for (int column = left; column <= right; ++column) points.push_back({column, row});
    }
    return points;
}

Read<void> NotesReader::readSetUp(std::string_view name, std::string_view text, Notes& notes) {
    const std::optional<std::vector<Point>> points = pointsIn(text);
    if (!points) {
        const std::size_t colon = text.find(':');
        const Read<Point> first = pointIn(text.substr(0, colon));
        return Failure(first ? pointIn(text.substr(colon + 1)).error() : first.error());
    }
    setUpIndices_.resize(size_.area());
    for (const Point point : *points) {
        std::size_t& index = setUpIndices_[point.row * size_.columns + point.column];
        if (index >= notes.setUp.size() || notes.setUp[index].point != point) {
            index = notes.setUp.size();
            notes.setUp.emplace_back();
        }
        notes.setUp[index] = {point, colourNamed(name.substr(1))};
    }
    return {};
}

bool NotesReader::readMark(std::string_view name, std::string_view text, Notes& notes) const {
    const auto known = std::ranges::find(markProperties, name);
    if (known == markProperties.end() || std::ssize(notes.marks) > 8 * size_.area()) return false;
    const auto kind = static_cast<Mark::Kind>(known - markProperties.begin());
    Scanner parts(text);
    const auto points =
        pointsIn(kind == Mark::Kind::Label ? parts.takeUntil(':') : parts.take(text.size()));
    if (!points) return false;
    for (const Point point : *points) notes.marks.push_back({point, kind, unescaped(parts.rest())});
    return true;
}

void NotesReader::keepForeign(const std::string& name, const Token& value, Notes& notes) const {
    const std::string_view text = value.text;
    if (value.isFirstValue && name.size() == 1 && !isAmong(name, " N V L M ")) {
        reading_.warn(ReadWarning::Cause::UnknownKey, value.name);
    } else if (value.isFirstValue && text.size() == 2 && !isCapital(text.front()) &&
               !mayHoldTwoLetters(name)) {
        // It may be a move whose name is damaged.
        const std::optional<Point> point = parsePointValue(text, size_);
        if (point && size_.contains(*point))
            reading_.warn(ReadWarning::Cause::Unread, through(value.name, {text.data(), 3}));
    }
    if (notes.foreign.empty() || notes.foreign.back().name != name)
        notes.foreign.push_back({name, {}});
    std::string& kept = notes.foreign.back().values.emplace_back(text);
    if (value.flaw == Token::Flaw::InnerBracket) kept = escaped(unescaped(text));
    unifyLineEnds(kept);
}

Read<void> NotesReader::read(const std::string& name, const Token& value, Notes& notes) {
    if (name == "AB" || name == "AW" || name == "AE") return readSetUp(name, value.text, notes);
    if (name == "C") {
        std::string comment = unescaped(value.text);
        std::ranges::replace(comment, '\b', '\n');  // RenLib's, between a title and its text.
        appendLine(notes.comment, comment);
    } else if (name == reviewProperty) {
        notes.review = unescaped(value.text);
    } else if (name == "PL" && colourNamed(trimmed(value.text))) {
        notes.turn = colourNamed(trimmed(value.text));
    } else if (!readMark(name, value.text, notes)) {
        keepForeign(name, value, notes);
    }
    return {};
}

}  // namespace gomoku::formats::sgf
