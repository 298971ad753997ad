#pragma once

#include <optional>
#include <vector>

#include "core/engine/random.h"
#include "core/rules/position.h"

namespace gomoku::engine {

/// The mistakes of a casual player. The first three are probabilities for each move.
struct Oversights {
    double three = 0;        ///< Of missing the other side's open three.
    double four = 0;         ///< Of missing the other side's four.
    double combination = 0;  ///< Of not seeing where two lines work together, for either side.
    double noise = 0;        ///< The random error in a point's worth, as a share of it.
};

/// A move as a beginner chooses it, for the low levels. Each point is valued by the shapes that it
/// makes and blocks, without reading ahead. Broken rows and diagonals are missed more often than
/// plain ones. Nothing if no point may be played.
/// @pre `canPlay(position.rules())`
[[nodiscard]] std::optional<Point> casualMove(const Position& position,
                                              const Oversights& oversights, Random& random,
                                              const std::vector<Point>& excluded = {});

}  // namespace gomoku::engine
