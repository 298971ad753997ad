#pragma once

#include "core/formats/read.h"

/// What to tell the user of a file that has been refused. Nothing is ever read on the strength of
/// these.
namespace gomoku::formats {

/// By the signature at the start of a file that has not been decoded.
[[nodiscard]] std::optional<Likeness> likenessOfBytes(std::string_view bytes);

/// Nothing if it may well be a record with a fault.
[[nodiscard]] std::optional<Likeness> likenessOfText(std::string_view text);

}  // namespace gomoku::formats
