#pragma once

#include "app/print/pages.h"

namespace gomoku::print {

/// Breaks `handout` into lines and pages. After `stop` the result is incomplete.
/// @pre It has a chapter.
[[nodiscard]] Pages layOut(const Handout& handout, const QPageSize& paper,
                           const std::stop_token& stop = {});

}  // namespace gomoku::print
