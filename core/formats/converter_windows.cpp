#include <algorithm>
#include <cstring>
#include <map>
#include <optional>

#include <windows.h>

#include "core/formats/converter.h"
#include "core/formats/scanner.h"

namespace gomoku::formats {
namespace {

/// These have numbers, but the system does not convert them.
constexpr UINT utf16Little = 1200;
constexpr UINT utf16Big = 1201;
constexpr UINT utf32Little = 12000;
constexpr UINT utf32Big = 12001;

constexpr UINT gbk = 936;
constexpr UINT gb18030 = 54936;

struct CodePages {
    UINT from;
    UINT to;
};

std::optional<UINT> codePageNamed(std::string_view name) {
    const std::string letters = lettersAndDigitsOf(name);
    // Wine has only GBK, which is all of GB18030 but its four-byte characters.
    if (letters == "gb18030") return IsValidCodePage(gb18030) != 0 ? gb18030 : gbk;
    static const std::map<std::string, UINT> named{
        {"utf8", CP_UTF8},      {"utf16", utf16Little},   {"utf16le", utf16Little},
        {"utf16be", utf16Big},  {"utf32le", utf32Little}, {"utf32be", utf32Big},
        {"utf32", utf32Little}, {"ascii", 20127},         {"usascii", 20127},
        {"latin1", 28591},      {"latin2", 28592},        {"koi8r", 20866},
        {"koi8u", 21866},       {"eucjp", 20932}};
    if (named.contains(letters)) return named.at(letters);

    using Family = std::pair<std::string_view, UINT>;
    for (const auto& [prefix, base] :
         {Family{"windows", 0}, {"cp", 0}, {"ibm", 0}, {"iso8859", 28590}}) {
        if (!letters.starts_with(prefix)) continue;
        const UINT page = base + std::strtoul(letters.substr(prefix.size()).c_str(), nullptr, 10);
        if (page > CP_THREAD_ACP && IsValidCodePage(page) != 0) return page;
    }
    return std::nullopt;
}

bool isUtf16(UINT page) {
    return page == utf16Little || page == utf16Big;
}

/// From UTF-16 or UTF-32. A stray surrogate is refused on the way out again.
std::optional<std::wstring> unitsOf(std::string_view bytes, UINT page) {
    const std::size_t width = isUtf16(page) ? 2 : 4;
    if (bytes.size() % width != 0) return std::nullopt;
    std::wstring units;
    for (std::size_t start = 0; start < bytes.size(); start += width) {
        std::string unit(bytes.substr(start, width));
        if (page == utf16Big || page == utf32Big) std::ranges::reverse(unit);
        char32_t value = 0;
        std::memcpy(&value, unit.data(), width);
        if (value > 0x10FFFF) return std::nullopt;
        if (value > 0xFFFF) {
            units += static_cast<wchar_t>(0xD800 + ((value - 0x10000) >> 10U));
            value = 0xDC00 + (value & 0x3FFU);
        }
        units += static_cast<wchar_t>(value);
    }
    return units;
}

/// To UTF-16 or UTF-32.
std::string bytesOfUnits(const std::wstring& units, UINT page) {
    std::string bytes;
    for (std::size_t index = 0; index < units.size(); ++index) {
        char32_t value = units[index];
        if (!isUtf16(page) && IS_HIGH_SURROGATE(value))
            value = 0x10000 + ((value & 0x3FFU) << 10U) + (units[++index] & 0x3FFU);
        std::string unit(reinterpret_cast<const char*>(&value), isUtf16(page) ? 2 : 4);
        if (page == utf16Big || page == utf32Big) std::ranges::reverse(unit);
        bytes += unit;
    }
    return bytes;
}

bool isWide(UINT page) {
    return isUtf16(page) || page == utf32Little || page == utf32Big;
}

std::optional<std::wstring> widened(std::string_view bytes, UINT page) {
    if (isWide(page)) return unitsOf(bytes, page);
    const int size = static_cast<int>(bytes.size());
    std::wstring units(bytes.size(), 0);
    units.resize(
        MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, units.data(), size));
    if (units.empty()) return std::nullopt;
    return units;
}

std::optional<std::string> narrowed(const std::wstring& units, UINT page) {
    if (isWide(page)) return bytesOfUnits(units, page);
    const bool hasEveryCharacter = page == CP_UTF8 || page == gb18030;
    const int size = static_cast<int>(units.size());
    BOOL isLacking = FALSE;
    std::string bytes(4 * units.size(), 0);
    bytes.resize(WideCharToMultiByte(
        page, hasEveryCharacter ? WC_ERR_INVALID_CHARS : WC_NO_BEST_FIT_CHARS, units.data(), size,
        bytes.data(), 4 * size, nullptr, hasEveryCharacter ? nullptr : &isLacking));
    if (bytes.empty() || isLacking != FALSE) return std::nullopt;
    return bytes;
}

}  // namespace

Converter openConverter(const std::string& from, const std::string& to) {
    const std::optional<UINT> fromPage = codePageNamed(from);
    const std::optional<UINT> toPage = codePageNamed(to);
    return Converter(fromPage && toPage ? new CodePages{*fromPage, *toPage} : nullptr);
}

void CloseConverter::operator()(void* converter) const {
    delete static_cast<CodePages*>(converter);
}

const Converter& utf8Checker() {
    // It has no state, so threads share it. MinGW frees a thread_local before it runs its
    // destructor.
    static const Converter converter = openConverter("UTF-8", "UTF-16LE");
    return converter;
}

void resetConverter(const Converter& /*converter*/) {}

bool convertSome(const Converter& converter, std::string_view& bytes, std::string& result) {
    const auto& pages = *static_cast<const CodePages*>(converter.get());
    // The system converts all or nothing, so ever shorter pieces are tried, down to one character.
    for (const std::size_t size : {512, 511, 510, 64, 16, 4, 3, 2, 1}) {
        const std::string_view piece = bytes.substr(0, size);
        const std::optional<std::wstring> units = widened(piece, pages.from);
        const std::optional<std::string> converted =
            units ? narrowed(*units, pages.to) : std::nullopt;
        if (!converted) continue;
        result += *converted;
        bytes.remove_prefix(piece.size());
        return true;
    }
    return false;
}

}  // namespace gomoku::formats
