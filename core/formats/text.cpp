#include "core/formats/text.h"

#include <algorithm>
#include <charconv>

namespace gomoku::formats {
namespace {

std::optional<char> asciiTwinOf(std::string_view character) {
    if (character.size() != 2 && character.size() != 3) return std::nullopt;
    char32_t code =
        static_cast<unsigned char>(character.front()) & (character.size() == 2 ? 0x1FU : 0x0FU);
    for (const char byte : character.substr(1))
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    if (code >= U'！' && code <= U'～') return static_cast<char>('!' + (code - U'！'));
    if (code >= U'\u2000' && code <= U'\u200b') return ' ';
    if (code >= U'\u2010' && code <= U'\u2015') return '-';
    switch (code) {
    case U'\u3000':
    case U'\u00a0':
    case U'\u202f':
    case U'\ufeff': return ' ';
    case U'、':
    case U'·':
    case U'・':
    case U'→': return ',';
    case U'。':
    case U'…': return '.';
    case U'−': return '-';
    case U'“':
    case U'”': return '"';
    case U'【': return '[';
    case U'】': return ']';
    default: return std::nullopt;
    }
}

}  // namespace

std::string_view startOf(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && !startsCharacter(text[bytes])) --bytes;
    return text.substr(0, bytes);
}

bool isAscii(std::string_view text) {
    // Without a branch, so that it is done many bytes at a time.
    char all = 0;
    for (const char byte : text) all = static_cast<char>(all | byte);
    return isAscii(all);
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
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

void appendLine(std::string& text, std::string_view line) {
    if (!text.empty()) text += '\n';
    text += line;
}

std::string_view withoutByteOrderMark(std::string_view text) {
    while (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = toLower(letter);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
    return text;
}

std::string halfWidth(std::string_view text) {
    std::string narrow;
    narrow.reserve(text.size());
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        // All that have a twin begin with one of these bytes.
        const char first = text[at];
        if (first != '\xC2' && first != '\xE2' && first != '\xE3' && first != '\xEF') continue;
        const std::string_view character = text.substr(at, first == '\xC2' ? 2 : 3);
        const std::optional<char> twin = asciiTwinOf(character);
        if (twin) {
            narrow += text.substr(copied, at - copied);
            narrow += *twin;
            copied = at + character.size();
        }
        at += character.size() - 1;
    }
    narrow += text.substr(copied);
    return narrow;
}

}  // namespace gomoku::formats
