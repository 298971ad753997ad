#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "core/engine/engine.h"

namespace gomoku::match {

/// Stones in the order of play, Black first.
using Opening = std::vector<Point>;

/// A few random stones, some near an edge, after which a search of `nodes` finds the chances about
/// even.
/// @pre `engine::canPlay(rules)`
[[nodiscard]] Opening balancedOpening(const Rules& rules, std::uint64_t seed,
                                      const engine::Weights& weights = engine::Weights::builtIn(),
                                      std::uint64_t nodes = 8'000);

/// @pre Every move of `opening` is legal.
[[nodiscard]] Position positionAfter(const Rules& rules, const Opening& opening);

}  // namespace gomoku::match
