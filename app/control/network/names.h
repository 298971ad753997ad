#pragma once

#include <string>
#include <string_view>

namespace gomoku {

inline constexpr int longestRemoteName = 40;

/// A name that came over the network: one short line, without the characters that command a
/// terminal or reverse the text round it.
[[nodiscard]] std::string plainName(std::string_view name);

}  // namespace gomoku
