#include <algorithm>
#include <array>
#include <cstdint>

#include <iconv.h>

#include "core/formats/converter.h"
#include "core/formats/scanner.h"

namespace gomoku::formats {

Converter openConverter(const std::string& from, const std::string& to) {
    // To iconv, an empty name is the locale's encoding, and a slash starts its options.
    const auto isName = [](const std::string& name) {
        return std::ranges::any_of(name, isLetter) && name.find('/') == std::string::npos;
    };
    if (!isName(from) || !isName(to)) return nullptr;
    iconv_t converter = iconv_open(to.c_str(), from.c_str());
    return Converter(reinterpret_cast<std::intptr_t>(converter) == -1 ? nullptr : converter);
}

void CloseConverter::operator()(void* converter) const {
    iconv_close(converter);
}

const Converter& utf8Checker() {
    thread_local const Converter converter = openConverter("UTF-8", "UTF-16LE");
    return converter;
}

void resetConverter(const Converter& converter) {
    iconv(converter.get(), nullptr, nullptr, nullptr, nullptr);
}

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

}  // namespace gomoku::formats
