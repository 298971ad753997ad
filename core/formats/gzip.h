#pragma once

#include "core/formats/read.h"

namespace gomoku::formats {

[[nodiscard]] bool looksLikeGzip(std::string_view bytes);

/// The contents, if they are whole and no larger than `maxFileBytes`.
[[nodiscard]] Read<std::string> gunzip(std::string_view bytes);

}  // namespace gomoku::formats
