#pragma once

#include "core/engine/cell.h"
#include "core/engine/score.h"

namespace gomoku::engine {

/// Judges from depth to depth how settled the best move is, and so how much time the move deserves.
/// Against even shares it gains 76 ± 20 Elo on a match clock, and -3 ± 23 under a limit for each
/// move.
class Pacer {
public:
    /// `effortShare` is the part of all nodes so far that went into `best`.
    void noteDepth(Cell best, Score score, double effortShare);

    /// How many times its usual time the move deserves: from 0.4 to 3.
    [[nodiscard]] double timeFactor() const;

private:
    Cell best_ = noCell;
    Score score_ = 0;
    Score fall_ = 0;
    double recentChanges_ = 0;
    double effortShare_ = 0;
};

}  // namespace gomoku::engine
