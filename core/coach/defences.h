#pragma once

#include <functional>

#include "core/coach/shapes.h"

namespace gomoku::coach {

/// Called now and then with the share of a job that is done, from 0 to 1, from any of its threads.
using Progress = std::function<void(double)>;

struct Defences {
    /// What the other side would do if it were its turn. Without one there is nothing to defend
    /// against.
    std::optional<ForcedWin> threat;
    std::vector<Point> points;   ///< After these it is proved to have no win by threats.
    std::vector<Point> unclear;  ///< After these none was found in the time given.
};

/// The moves that stop the other side's forced win. A four that only puts it off is not one of
/// them. `time` is for each point.
[[nodiscard]] Defences findDefences(const Position& position, std::chrono::milliseconds time,
                                    const std::stop_token& stop = {},
                                    const Progress& progress = {});

}  // namespace gomoku::coach
