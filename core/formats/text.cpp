#include "core/formats/text.h"

#include <algorithm>
#include <array>

namespace gomoku::formats {

std::string_view startOf(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && !startsCharacter(text[bytes])) --bytes;
    return text.substr(0, bytes);
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::string_view withoutByteOrderMark(std::string_view text) {
    while (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
    return text;
}

std::string halfWidth(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, char>, 16> separators{{{"\u3000", ' '},
                                                                            {"\u00a0", ' '},
                                                                            {"\u202f", ' '},
                                                                            {"\u200b", ' '},
                                                                            {"\ufeff", ' '},
                                                                            {"、", ','},
                                                                            {"。", '.'},
                                                                            {"·", ','},
                                                                            {"→", ','},
                                                                            {"—", '-'},
                                                                            {"–", '-'},
                                                                            {"“", '"'},
                                                                            {"”", '"'},
                                                                            {"【", '['},
                                                                            {"】", ']'},
                                                                            {"…", '.'}}};
    std::string narrow;
    narrow.reserve(text.size());
    while (!text.empty()) {
        std::size_t length = 1;
        char letter = text.front();
        if (text.size() >= 3 && (text.starts_with("\xEF\xBC") || text.starts_with("\xEF\xBD"))) {
            // U+FF01 to U+FF5E are the printable ASCII characters, in order.
            const int offset = (text[1] & 1) * 64 + (text[2] & 63);
            if (offset >= 1 && offset <= 0x5E) {
                letter = static_cast<char>(' ' + offset);
                length = 3;
            }
        } else if (static_cast<unsigned char>(letter) >= 0xC0) {
            for (const auto& [wide, plain] : separators) {
                if (!text.starts_with(wide)) continue;
                letter = plain;
                length = wide.size();
            }
        }
        narrow += letter;
        text.remove_prefix(length);
    }
    return narrow;
}

}  // namespace gomoku::formats
