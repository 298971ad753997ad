#pragma once

#include <functional>

#include "core/formats/reading.h"

/// Cuts JSON into its parts without parsing them, so that each puzzle has a place and can fail
/// alone.
namespace gomoku::formats::json {

struct Part {
    std::string_view name;  ///< Without its quotes; empty in an array.
    std::string_view value;
    std::size_t items = 0;  ///< The commas and opening brackets in the value.
};

/// Takes the array or object that is next, and gives each of its parts to `use`. A part that is
/// never closed runs to the end of the text.
[[nodiscard]] Read<void> takeParts(const Reading& reading, Scanner& text,
                                   const std::function<Read<void>(const Part&)>& use);

}  // namespace gomoku::formats::json
