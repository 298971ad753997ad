#pragma once

#include <vector>

#include "app/control/base/settings.h"
#include "app/print/problem_sheet.h"

/// The positions that the user has set aside for a sheet of problems, from any number of records.
/// They are kept with the settings.
namespace gomoku::print {

/// The marked positions, in the order in which they were marked.
[[nodiscard]] std::vector<Problem> markedPositions(const Settings& settings);

[[nodiscard]] bool isMarked(const Settings& settings, const Position& position);

/// Marks the problem's position, or takes its mark off.
void toggleMarked(Settings& settings, const Problem& problem);
void clearMarkedPositions(Settings& settings);

}  // namespace gomoku::print
