#include "core/formats/likeness.h"

#include <algorithm>
#include <map>

#include "core/formats/coverage.h"
#include "core/formats/text.h"

namespace gomoku::formats {
namespace likeness {
namespace {

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (Scanner rest(text); !rest.atEnd();) {
        if (const std::string_view line = rest.takeLine(); !line.empty()) lines.push_back(line);
    }
    return lines;
}

constexpr int leastSide = 8;

/// Many lines, and one sign makes up most of them.
bool isDrawing(const std::vector<std::string_view>& lines) {
    std::map<std::string_view, std::size_t> counts;
    std::size_t all = 0;
    for (const std::string_view line : lines) {
        for (Scanner rest(line); !rest.atEnd(); rest.skipSpace(), ++all)
            ++counts[rest.takeCharacter()];
    }
    const auto isMost = [&](const auto& count) { return 3 * count.second > 2 * all; };
    return lines.size() >= leastSide && all >= lines.size() * leastSide &&
           std::ranges::any_of(counts, isMost);
}

bool isDigitGrid(const std::vector<std::string_view>& lines) {
    const auto isRow = [](std::string_view line) {
        const auto isCell = [](char letter) { return letter >= '0' && letter <= '2'; };
        const auto cells = std::ranges::count_if(line, isCell);
        return cells >= leastSide && std::ranges::count_if(line, isLetterOrDigit) <= cells + 2;
    };
    return std::ranges::count_if(lines, isRow) >= leastSide;
}

/// Most lines have as many fields as the middle one, and that is three or more.
bool isTable(const std::vector<std::string_view>& lines) {
    if (lines.size() < 2) return false;
    return std::ranges::any_of(std::string_view(",;\t|"), [&](char separator) {
        const auto separators = std::ranges::count(lines[lines.size() / 2], separator);
        const auto isRow = [&](std::string_view line) {
            return std::ranges::count(line, separator) == separators;
        };
        return separators >= 2 && 4 * std::ranges::count_if(lines, isRow) >= 3 * std::ssize(lines);
    });
}

bool isJson(std::string_view text) {
    Scanner start(text);
    const bool isArray = start.skip('[');
    return (isArray && start.skip('[')) || ((start.skip('{') || isArray) && start.skip('"'));
}

}  // namespace
}  // namespace likeness

std::optional<Likeness> likenessOfBytes(std::string_view bytes) {
    using enum Likeness;
    constexpr std::array<std::pair<std::string_view, Likeness>, 11> signatures{{
        {"\x89PNG", Picture},
        {"\xFF\xD8\xFF", Picture},
        {"GIF8", Picture},
        {"%PDF-", Document},
        {"{\\rtf", Document},
        {"\xD0\xCF\x11\xE0", Document},
        {"PK\x03\x04", Archive},
        {"Rar!", Archive},
        {"7z\xBC\xAF", Archive},
        {"\xFD\x37zXZ", Archive},
        {"SQLite format", Database},
    }};
    for (const auto& [signature, likeness] : signatures) {
        if (!bytes.starts_with(signature)) continue;
        // Office keeps its documents in ZIP archives.
        return contains(bytes.substr(0, 100), "[Content_Types]") ? Document : likeness;
    }
    return std::nullopt;
}

std::optional<Likeness> likenessOfText(std::string_view text) {
    using enum Likeness;
    const std::string_view head = trimmed(startOf(text, 1U << 14U));
    const std::vector<std::string_view> lines = likeness::linesOf(head);
    const Tokens tokens = Tokens::of(head);
    if (likeness::isDigitGrid(lines)) return DigitGrid;
    if (likeness::isDrawing(lines)) return Drawing;
    if (likeness::containsAny(lowerCase(head), {"<html", "<!doctype html"})) return WebPage;
    if (head.starts_with('<') && likeness::containsAny(head, {"</", "/>"}))
        return contains(head, "<svg") ? Picture : Xml;
    if (likeness::isJson(head)) return Json;
    if (likeness::containsAny(head, {" O-O", "Nf3", "Nf6", "Nc3", "Nc6"})) return Chess;
    if (tokens.numbers > 2 * (tokens.words + tokens.points) + 1) return Numbers;
    if (tokens.words >= lines.size() && likeness::isTable(lines)) return Table;
    if (tokens.words >= 5 * (tokens.points + 1) && !contains(head, "];W[")) return Prose;
    return std::nullopt;
}

}  // namespace gomoku::formats
