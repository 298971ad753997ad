#include "core/formats/scanner.h"

#include <algorithm>
#include <charconv>

namespace gomoku::formats {

std::string_view startOf(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && !startsCharacter(text[bytes])) --bytes;
    return text.substr(0, bytes);
}

bool startsWithInAnyCase(std::string_view text, std::string_view start) {
    return equalsInAnyCase(text.substr(0, start.size()), start);
}

bool equalsInAnyCase(std::string_view text, std::string_view lower) {
    return std::ranges::equal(text, lower, {}, toLower);
}

std::size_t countPointNames(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 1; at < text.size(); ++at)
        count += isLetter(text[at - 1]) && isDigit(text[at]) ? 1 : 0;
    return count;
}

std::optional<int> hexadecimalPair(std::string_view text) {
    unsigned value = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 2 || std::from_chars(text.data(), end, value, 16).ptr != end)
        return std::nullopt;
    return static_cast<int>(value);
}

std::string_view takeFilledLine(Scanner& text) {
    const std::string_view line = text.takeLine();
    text.skipSpace();
    return line;
}

std::string_view withoutByteOrderMark(std::string_view text) {
    while (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    return text;
}

}  // namespace gomoku::formats
