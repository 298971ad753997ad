#include "core/engine/pacer.h"

#include <algorithm>

namespace gomoku::engine {

void Pacer::noteDepth(Cell best, Score score, double effortShare) {
    const bool isFirst = best_ == noCell;
    const bool hasChanged = !isFirst && best != best_;
    recentChanges_ = recentChanges_ / 2 + (hasChanged ? 1 : 0);
    fall_ = isFirst ? 0 : score_ - score;
    best_ = best;
    score_ = score;
    effortShare_ = effortShare;
}

double Pacer::timeFactor() const {
    // Rivals that are quick to refute leave nearly all the nodes to the best move.
    const double byEffort = 2 - 1.5 * effortShare_;
    const double byChanges = 0.85 + 0.35 * recentChanges_;
    const double byFall = std::clamp(1 + fall_ / 150.0, 0.9, 1.4);
    return std::clamp(byEffort * byChanges * byFall, 0.4, 3.0);
}

}  // namespace gomoku::engine
