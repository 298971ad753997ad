#include "core/formats/encoding.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include <iconv.h>

#include "core/formats/text.h"

namespace gomoku::formats {
namespace {

constexpr std::string_view replacement = "\ufffd";
constexpr std::string_view byteOrderMark = "\ufeff";

/// The length of the character that `bytes` starts with; 0 if it is not valid UTF-8.
std::size_t characterLength(std::string_view bytes) {
    const auto at = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
    if (at(0) < 0x80) return 1;
    const std::size_t length = 2U + (at(0) >= 0xE0 ? 1U : 0U) + (at(0) >= 0xF0 ? 1U : 0U);
    if (at(0) < 0xC2 || at(0) > 0xF4 || bytes.size() < length) return 0;
    for (std::size_t index = 1; index < length; ++index) {
        if ((at(index) & 0xC0U) != 0x80U) return 0;
    }
    const bool overlong = (at(0) == 0xE0 && at(1) < 0xA0) || (at(0) == 0xF0 && at(1) < 0x90);
    const bool outOfRange = (at(0) == 0xED && at(1) > 0x9F) || (at(0) == 0xF4 && at(1) > 0x8F);
    return overlong || outOfRange ? 0 : length;
}

/// The widest encoding of the family that `name` belongs to, since files overstep the one they name.
std::string canonicalName(std::string_view name) {
    std::string letters = lowerCase(name);
    std::erase_if(letters, [](char letter) { return !isLetter(letter) && !isDigit(letter); });
    if (letters.starts_with("gb") || letters == "cp936" || letters == "euccn") return "GB18030";
    if (letters == "big5" || letters == "cp950") return "CP950";
    if (letters == "shiftjis" || letters == "sjis" || letters == "windows31j") return "CP932";
    if (letters == "utf8") return "UTF-8";
    return std::string(trimmed(name));
}

std::string_view declaredEncoding(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, 1U << 16U);
    for (const std::string_view opener : {"CA[", "encoding=\"", "encoding='"}) {
        const std::size_t start = head.find(opener);
        if (start == std::string_view::npos) continue;
        const std::string_view rest = head.substr(start + opener.size(), 24);
        return rest.substr(0, rest.find_first_of("]\"'"));
    }
    return {};
}

std::size_t flawsIn(std::string_view bytes, const std::string& encoding) {
    const std::string text = Decoder(encoding).decode(bytes);
    std::size_t flaws = 0;
    for (std::size_t at = text.find(replacement); at != std::string::npos;
         at = text.find(replacement, at + 1)) {
        ++flaws;
    }
    return flaws;
}

/// Without a byte-order mark, UTF-16 shows by the zero half of each ASCII character.
std::string_view wideEncodingOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    const std::string_view head = bytes.substr(0, 256);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < head.size(); ++index) zeros[index % 2] += head[index] == '\0' ? 1 : 0;
    if (zeros[1] > head.size() / 6 && zeros[1] > 4 * zeros[0]) return "UTF-16LE";
    if (zeros[0] > head.size() / 6 && zeros[0] > 4 * zeros[1]) return "UTF-16BE";
    return {};
}

/// A few bad bytes among many good characters are damage to UTF-8, not another encoding.
bool isMostlyUtf8(std::string_view bytes) {
    std::size_t wide = 0;
    std::size_t flaws = 0;
    while (!bytes.empty()) {
        const std::size_t length = characterLength(bytes);
        flaws += length == 0 ? 1 : 0;
        wide += length > 2 ? 1 : 0;
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return wide >= 4 * flaws;
}

}  // namespace

bool isUtf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t length = characterLength(bytes);
        if (length == 0) return false;
        bytes.remove_prefix(length);
    }
    return true;
}

std::string repairedUtf8(std::string_view bytes) {
    if (isUtf8(bytes)) return std::string(bytes);
    std::string text;
    while (!bytes.empty()) {
        const std::size_t length = characterLength(bytes);
        text += length == 0 ? replacement : bytes.substr(0, length);
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

Decoder::Decoder(std::string_view encoding) {
    const std::string name = canonicalName(encoding);
    const std::string lower = lowerCase(name);
    if (lower.starts_with("utf-16")) unitBytes_ = 2;
    if (lower.starts_with("utf-32")) unitBytes_ = 4;
    if (name.empty()) return;
    iconv_t converter = iconv_open("UTF-8", name.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) != -1) converter_.reset(converter);
}

void Decoder::Close::operator()(void* converter) const {
    iconv_close(converter);
}

std::string Decoder::decode(std::string_view bytes) const {
    iconv(converter_.get(), nullptr, nullptr, nullptr, nullptr);
    std::string text;
    std::array<char, 4096> buffer;
    char* in = const_cast<char*>(bytes.data());  // iconv does not write to its input.
    std::size_t inLeft = bytes.size();
    while (inLeft > 0) {
        char* out = buffer.data();
        std::size_t outLeft = buffer.size();
        const bool failed =
            iconv(converter_.get(), &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1);
        const bool isFlaw = failed && errno != E2BIG;
        text.append(buffer.data(), out);
        if (!isFlaw) continue;
        text += replacement;
        const std::size_t skipped = std::min(unitBytes_, inLeft);
        in += skipped;
        inLeft -= skipped;
    }
    return isUtf8(text) ? text : repairedUtf8(text);
}

std::string detectEncoding(std::string_view bytes) {
    if (const std::string_view wide = wideEncodingOf(bytes); !wide.empty()) return std::string(wide);
    if (bytes.starts_with(byteOrderMark) || isMostlyUtf8(bytes)) return "UTF-8";

    std::string fallback = "GB18030";
    std::string declared = canonicalName(declaredEncoding(bytes));
    const std::string lower = lowerCase(declared);
    if (declared == fallback || lower.starts_with("utf") || !Decoder(declared).isKnown()) return fallback;
    const std::string_view sample = bytes.substr(0, 1U << 22U);
    // Any bytes fit Latin-1, which SGF editors declare by default, so there flawless Chinese wins.
    if (lower == "iso-8859-1" || lower == "latin1") {
        const auto startsWideCharacter = [](char first, char second) {
            return static_cast<unsigned char>(first) >= 0xA1 && static_cast<unsigned char>(second) >= 0xA1;
        };
        const bool hasPairs = std::ranges::adjacent_find(sample, startsWideCharacter) != sample.end();
        return hasPairs && flawsIn(sample, fallback) == 0 ? fallback : declared;
    }
    return flawsIn(sample, declared) <= flawsIn(sample, fallback) ? declared : fallback;
}

std::string decodeText(std::string_view bytes, const Decoder& decoder) {
    std::string text = decoder.decode(bytes);
    std::size_t from = 0;
    while (std::string_view(text).substr(from).starts_with(byteOrderMark)) from += byteOrderMark.size();
    std::size_t to = 0;
    for (; from < text.size(); ++from) {
        if (text[from] != '\r') {
            text[to++] = text[from];
        } else if (text[from + 1] != '\n') {
            text[to++] = '\n';
        }
    }
    text.resize(to);
    // DOS editors end a file with Ctrl+Z.
    if (text.ends_with('\x1A')) text.pop_back();
    return text;
}

}  // namespace gomoku::formats
