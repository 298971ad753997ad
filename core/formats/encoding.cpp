#include "core/formats/encoding.h"

#include <algorithm>
#include <new>

#include "core/formats/converter.h"
#include "core/formats/scanner.h"

namespace gomoku::formats {
namespace {

constexpr std::string_view replacement = "\ufffd";

/// The widest encoding of the family that `name` belongs to, since files overstep the one they
/// name.
std::string widestEncoding(std::string_view name) {
    const std::string letters = lettersAndDigitsOf(name);
    if (letters.starts_with("gb") || letters == "cp936" || letters == "euccn") return "GB18030";
    if (letters == "big5" || letters == "cp950") return "CP950";
    if (letters == "shiftjis" || letters == "sjis" || letters == "windows31j") return "CP932";
    if (letters == "euckr" || letters == "ksc56011987") return "CP949";
    if (letters == "utf8") return "UTF-8";
    return std::string(trimmed(name));
}

std::string_view declaredEncoding(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, 1U << 16U);
    const std::string lower = lowerCase(head);
    for (const std::string_view opener : {"ca[", "charset[", "encoding=\"", "encoding='"}) {
        const std::size_t start = lower.find(opener);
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

/// Takes off the start of `bytes` that is valid UTF-8. On the way to UTF-16, everything is checked.
std::string_view takeValidUtf8(std::string_view& bytes) {
    const Converter& converter = utf8Checker();
    if (!converter) throw std::bad_alloc();
    const std::string_view start = bytes;
    std::string unused;
    while (!bytes.empty() && convertSome(converter, bytes, unused)) unused.clear();
    return upTo(start, bytes);
}

}  // namespace

bool isUtf8(std::string_view bytes) {
    if (isAscii(bytes)) return true;
    takeValidUtf8(bytes);
    return bytes.empty();
}

std::string repairedUtf8(std::string_view bytes) {
    if (isAscii(bytes)) return std::string(bytes);
    std::string text(takeValidUtf8(bytes));
    while (!bytes.empty()) {
        bytes.remove_prefix(1);
        text += replacement;
        text += takeValidUtf8(bytes);
    }
    return text;
}

Decoder::Decoder(std::string_view encoding)
    : converter_(openConverter(widestEncoding(encoding), "UTF-8")) {
    const std::string lower = lowerCase(encoding);
    if (lower.starts_with("utf-16")) unitBytes_ = 2;
    if (lower.starts_with("utf-32")) unitBytes_ = 4;
}

std::string Decoder::decode(std::string_view bytes, std::size_t& replaced,
                            const std::function<bool(std::size_t)>& shouldContinue) const {
    resetConverter(converter_);
    std::string text;
    text.reserve(bytes.size() + bytes.size() / 2);
    while (!bytes.empty() && (!shouldContinue || shouldContinue(text.size()))) {
        if (convertSome(converter_, bytes, text)) continue;
        const std::size_t skipped = std::min(unitBytes_, bytes.size());
        text += replacement;
        replaced += skipped;
        bytes.remove_prefix(skipped);
    }
    // From Unicode's own encodings, iconv lets code points past the last through.
    if (!isUtf8(text)) return repairedUtf8(text);
    return text;
}

Encoder::Encoder(std::string_view encoding)
    : converter_(openConverter("UTF-8", widestEncoding(encoding))) {}

std::string Encoder::encode(std::string_view text, std::size_t& replaced) const {
    std::string bytes;
    while (!text.empty()) {
        if (convertSome(converter_, text, bytes)) continue;
        const std::size_t skipped = Scanner(text).takeCharacter().size();
        bytes += '?';
        replaced += skipped;
        text.remove_prefix(skipped);
    }
    return bytes;
}

EncodingNote chooseEncoding(std::string_view bytes, std::string_view chosen,
                            std::string_view older) {
    using Origin = EncodingNote::Origin;
    if (!chosen.empty()) return {std::string(chosen), Origin::Chosen};
    const std::string_view marked = markedEncoding(bytes);
    if (!marked.empty()) return {std::string(marked), Origin::ByteOrderMark};
    if (isUtf8(bytes)) return {"UTF-8", Origin::ValidUtf8};
    // These bytes are not UTF-8, and a header that can be read as ASCII is not UTF-16.
    const std::string_view declared = declaredEncoding(bytes);
    if (!lowerCase(declared).starts_with("utf") && Decoder(declared).isKnown()) {
        return {repairedUtf8(declared), Origin::Declared};
    }
    return {std::string(older.empty() ? defaultOlderEncoding : older), Origin::OlderFiles};
}

std::string decodeText(std::string_view bytes, const Decoder& decoder) {
    std::size_t replaced = 0;
    std::string text = decoder.decode(bytes, replaced);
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
