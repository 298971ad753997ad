#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace gomoku {

/// The number that is the whole of `text`, if it is one and fits `Number`.
template <typename Number = int>
[[nodiscard]] std::optional<Number> parseNumber(std::string_view text) {
    Number value{};
    const char* textEnd = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), textEnd, value);
    if (error != std::errc{} || stop != textEnd) return std::nullopt;
    return value;
}

}  // namespace gomoku
