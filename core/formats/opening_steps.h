#pragma once

#include <vector>

#include "core/game/record.h"

/// Some formats give a game's swaps and offers beside its moves rather than among them.
namespace gomoku::formats {

/// Puts the steps of `rule` among the moves of `record`, which is one line without notes below its
/// root. `swaps` has "R" or "+" for each chance to swap that was taken and "-" for each other;
/// `offers` may leave out the fifth move that was played. False, with nothing changed, unless they
/// make a whole and legal opening.
bool addOpeningSteps(Record& record, OpeningRule rule, std::string_view swaps,
                     std::vector<Point> offers);

/// Tells the same in labels and comments, at the moves that they are about.
void addOpeningRemarks(Record& record, std::string_view swaps, const std::vector<Point>& offers);

}  // namespace gomoku::formats
