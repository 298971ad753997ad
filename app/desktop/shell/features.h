#pragma once

#include "app/desktop/board/activity.h"

namespace gomoku {

/// The one list of what the window can do. It gives the activities, of which the first is shown at
/// the start.
[[nodiscard]] std::vector<Activity*> addFeatures(const Desk& desk);

}  // namespace gomoku
