#include "core/formats/encoding.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include <iconv.h>

#include "core/formats/text.h"

namespace gomoku::formats {
namespace {

constexpr std::string_view replacement = "\ufffd";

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
    if (letters == "euckr" || letters == "ksc56011987") return "CP949";
    if (letters == "utf8") return "UTF-8";
    return std::string(trimmed(name));
}

std::string_view declaredEncoding(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, 1U << 16U);
    for (const std::string_view opener : {"CA[", "encoding=\"", "encoding='"}) {
        const std::size_t start = head.find(opener);
        if (start == std::string_view::npos) continue;
        const std::string_view rest = head.substr(start + opener.size(), 24);
        return trimmed(rest.substr(0, rest.find_first_of("]\"'")));
    }
    return {};
}

std::string_view markedEncoding(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with(byteOrderMark)) return "UTF-8";
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    return {};
}

Converter openConverter(const std::string& from, const std::string& to) {
    // To iconv, an empty name is the locale's encoding, and a slash starts its options.
    const auto isName = [](const std::string& name) {
        return std::ranges::any_of(name, isLetter) && name.find('/') == std::string::npos;
    };
    if (!isName(from) || !isName(to)) return nullptr;
    iconv_t converter = iconv_open(to.c_str(), from.c_str());
    return Converter(reinterpret_cast<std::intptr_t>(converter) == -1 ? nullptr : converter);
}

/// Converts the start of `bytes`, and takes it off. False if the very first bytes cannot be converted.
bool convertSome(const Converter& converter, std::string_view& bytes, std::string& result) {
    std::array<char, 1U << 16U> buffer;
    const std::size_t given = std::min(bytes.size(), buffer.size() / 8);
    char* in = const_cast<char*>(bytes.data());  // iconv does not write to its input.
    std::size_t inLeft = given;
    char* out = buffer.data();
    std::size_t outLeft = buffer.size();
    iconv(converter.get(), &in, &inLeft, &out, &outLeft);
    bytes.remove_prefix(given - inLeft);
    // Some encodings hold a letter back in case an accent follows.
    if (bytes.empty()) iconv(converter.get(), nullptr, nullptr, &out, &outLeft);
    result.append(buffer.data(), out);
    return inLeft < given;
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

void CloseConverter::operator()(void* converter) const {
    iconv_close(converter);
}

Decoder::Decoder(std::string_view encoding) : converter_(openConverter(canonicalName(encoding), "UTF-8")) {
    const std::string lower = lowerCase(encoding);
    if (lower.starts_with("utf-16")) unitBytes_ = 2;
    if (lower.starts_with("utf-32")) unitBytes_ = 4;
}

std::string Decoder::decode(std::string_view bytes) const {
    std::size_t replaced = 0;
    return decode(bytes, replaced);
}

std::string Decoder::decode(std::string_view bytes, std::size_t& replaced,
                            const std::function<bool(std::size_t)>& goOn) const {
    iconv(converter_.get(), nullptr, nullptr, nullptr, nullptr);
    std::string text;
    text.reserve(bytes.size() + bytes.size() / 2);
    while (!bytes.empty() && (!goOn || goOn(text.size()))) {
        if (convertSome(converter_, bytes, text)) continue;
        const std::size_t skipped = std::min(unitBytes_, bytes.size());
        text += replacement;
        replaced += skipped;
        bytes.remove_prefix(skipped);
    }
    // iconv lets code points past Unicode's last through.
    if (!isUtf8(text)) return repairedUtf8(text);
    return text;
}

Encoder::Encoder(std::string_view encoding) : converter_(openConverter("UTF-8", canonicalName(encoding))) {}

std::string Encoder::encode(std::string_view text, std::size_t& replaced) const {
    std::string bytes;
    while (!text.empty()) {
        if (convertSome(converter_, text, bytes)) continue;
        const std::size_t skipped = std::max<std::size_t>(characterLength(text), 1);
        bytes += '?';
        replaced += skipped;
        text.remove_prefix(skipped);
    }
    return bytes;
}

EncodingNote chooseEncoding(std::string_view bytes, std::string_view chosen, std::string_view older) {
    using Source = EncodingNote::Source;
    if (!chosen.empty()) return {std::string(chosen), Source::Chosen};
    const std::string_view marked = markedEncoding(bytes);
    if (!marked.empty()) return {std::string(marked), Source::ByteOrderMark};
    if (isUtf8(bytes)) return {"UTF-8", Source::ValidUtf8};
    // These bytes are not UTF-8, and a header that can be read as ASCII is not UTF-16.
    const std::string_view declared = declaredEncoding(bytes);
    if (!lowerCase(declared).starts_with("utf") && Decoder(declared).isKnown()) {
        return {repairedUtf8(declared), Source::Declared};
    }
    return {std::string(older.empty() ? defaultOlderEncoding : older), Source::OlderFiles};
}

std::string detectEncoding(std::string_view bytes) {
    return canonicalName(chooseEncoding(bytes, {}, {}).encoding);
}

std::string decodeText(std::string_view bytes, const Decoder& decoder) {
    std::string text = decoder.decode(bytes);
    text.erase(0, text.size() - withoutByteOrderMark(text).size());
    unifyLineEnds(text);
    // DOS editors end a file with Ctrl+Z.
    if (text.ends_with('\x1A')) text.pop_back();
    return text;
}

void unifyLineEnds(std::string& text) {
    std::size_t to = std::min(text.find('\r'), text.size());
    for (std::size_t from = to; from < text.size(); ++from) {
        if (text[from] != '\r') {
            text[to++] = text[from];
        } else if (text[from + 1] != '\n') {
            text[to++] = '\n';
        }
    }
    text.resize(to);
}

}  // namespace gomoku::formats
