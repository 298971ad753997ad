#pragma once

#include <cmath>
#include <cstdlib>

namespace gomoku::engine {

/// How good a position is for the side to move. Static evaluations lie within `maxEval` of zero. A
/// proved win is `winScore` less the plies to the five, and a loss is the opposite.
using Score = int;

inline constexpr int maxPly = 160;
inline constexpr Score maxEval = 6000;
inline constexpr Score winScore = 30000;
inline constexpr Score infiniteScore = winScore + 1;

/// The static evaluation at which the network gives odds of e to one.
inline constexpr Score evalPerLogit = 200;

/// The search score at which the odds of winning are e to one, fitted to the results of games. It
/// must be fitted again for new weights.
inline constexpr double scorePerLogit = 215.0;

/// The score of a five that is made by move number `plies` from the root.
[[nodiscard]] constexpr Score winIn(int plies) {
    return winScore - plies;
}
[[nodiscard]] constexpr Score lossIn(int plies) {
    return -winIn(plies);
}
[[nodiscard]] constexpr bool isWin(Score score) {
    return score > 2 * maxEval;
}
[[nodiscard]] constexpr bool isLoss(Score score) {
    return isWin(-score);
}
[[nodiscard]] constexpr bool isDecisive(Score score) {
    return isWin(score) || isLoss(score);
}

/// The plies to the five of a proved win or loss.
/// @pre `isDecisive(score)`
[[nodiscard]] inline int pliesToEnd(Score score) {
    return winScore - std::abs(score);
}

/// `score`, with its win or loss `plies` further off.
[[nodiscard]] constexpr Score furtherBy(Score score, int plies) {
    if (!isDecisive(score)) return score;
    return isWin(score) ? score - plies : score + plies;
}

/// `score` as the other side sees it. A win or loss lies `plies` further off for that side.
[[nodiscard]] constexpr Score forOtherSide(Score score, int plies) {
    return -furtherBy(score, plies);
}

[[nodiscard]] inline double winChance(Score score) {
    return 1.0 / (1.0 + std::exp(-score / scorePerLogit));
}

/// The winning chance that the network must output for a static evaluation of `score`.
[[nodiscard]] inline double networkChance(Score score) {
    return 1.0 / (1.0 + std::exp(-static_cast<double>(score) / evalPerLogit));
}

}  // namespace gomoku::engine
