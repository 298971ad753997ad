#pragma once

#include <chrono>
#include <optional>

namespace gomoku::course {

using Day = std::chrono::sys_days;

/// How someone has done at one puzzle, and when it comes back.
struct Standing {
    bool isSolved = false;  ///< Without help, and not straight after failing it.
    std::optional<Day> due;
    int repeats = 0;  ///< How often it has been solved when due since it was last failed.

    [[nodiscard]] bool isUntried() const { return !isSolved && !due; }
    [[nodiscard]] bool isDue(Day today) const { return due && *due <= today; }

    /// A failed puzzle comes back the next day, then three days after it is solved, then seven, and
    /// then no more. Solving it before its day changes nothing.
    [[nodiscard]] Standing after(bool isSolvedAlone, Day today) const;

    friend bool operator==(const Standing&, const Standing&) = default;
};

}  // namespace gomoku::course
