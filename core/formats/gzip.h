#pragma once

#include "core/formats/read.h"

namespace gomoku::formats {

[[nodiscard]] bool looksLikeGzip(std::string_view bytes);

/// The contents of all its members, if they are whole and no larger than `maxFileBytes`.
[[nodiscard]] Read<std::string> gunzip(std::string_view bytes);
[[nodiscard]] Read<std::string> gunzip(std::string_view bytes, const std::stop_token& stop);

[[nodiscard]] bool looksLikeLz4(std::string_view bytes);

/// The same for LZ4 frames.
[[nodiscard]] Read<std::string> unpackLz4(std::string_view bytes, const std::stop_token& stop);

}  // namespace gomoku::formats
