#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace gomoku {

/// A value, or a sentence for the user that says what went wrong.
template <typename Value = void>
using Result = tl::expected<Value, QString>;

template <typename Type>
inline constexpr bool isResult = false;

template <typename Value>
inline constexpr bool isResult<Result<Value>> = true;

}  // namespace gomoku
