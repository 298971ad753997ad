#pragma once

#include <optional>
#include <vector>

#include "core/engine/score.h"
#include "core/rules/point.h"

namespace gomoku::coach {

/// A side with such chances is not blamed for how it got them: its win may only be too deep to
/// prove.
inline constexpr double promisingChance = 0.85;

/// How a position stands for the side to move.
struct Assessment {
    engine::Score score = 0;
    /// The best play for both sides. A proved line runs to the five, or to Black's foul.
    std::vector<Point> line;
    bool isWinRuledOut = false;  ///< Proved: the side to move has no win by threats.

    [[nodiscard]] bool isWon() const { return engine::isWin(score); }
    [[nodiscard]] bool isLost() const { return engine::isLoss(score); }
    [[nodiscard]] bool isProved() const { return isWon() || isLost(); }
    /// Lost, or every move that came into question is refuted.
    [[nodiscard]] bool isAsGoodAsLost() const { return score <= -engine::maxEstimate; }
    [[nodiscard]] bool isPromising() const { return !isWon() && chance() >= promisingChance; }

    /// Exactly 0 or 1 with a proof, and never without one.
    [[nodiscard]] double chance() const;

    [[nodiscard]] std::optional<Point> best() const;
    [[nodiscard]] std::optional<Point> reply() const;

    /// The same for the side that came here by `move`, or by a pass.
    [[nodiscard]] Assessment before(std::optional<Point> move) const;

    /// The same for the other side, once the first move of the line is played.
    /// @pre `best()`
    [[nodiscard]] Assessment afterBest() const;
};

}  // namespace gomoku::coach
