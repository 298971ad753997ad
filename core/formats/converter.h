#pragma once

#include <string>
#include <string_view>

#include "core/formats/encoding.h"

/// The system's conversion between encodings: iconv, or Windows' code pages.
namespace gomoku::formats {

/// Null if either name is unknown.
[[nodiscard]] Converter openConverter(const std::string& from, const std::string& to);

/// From UTF-8 to UTF-16, for the calling thread. It is kept, since opening one is slow.
[[nodiscard]] const Converter& utf8Checker();

/// Forgets whatever an earlier text left unfinished.
void resetConverter(const Converter& converter);

/// Converts the start of `bytes`, and takes it off. False if the very first bytes cannot be
/// converted.
bool convertSome(const Converter& converter, std::string_view& bytes, std::string& result);

}  // namespace gomoku::formats
