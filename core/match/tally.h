#pragma once

#include <cstdint>

namespace gomoku::match {

/// The first player's results, and what they say about its strength.
struct Tally {
    int wins = 0;
    int losses = 0;
    int draws = 0;

    [[nodiscard]] int games() const { return wins + losses + draws; }

    /// The share of the points, from 0 to 1; a half before any game.
    [[nodiscard]] double score() const;

    /// The Elo difference. A clean sweep counts as if half a game had gone the other way, so that
    /// this stays finite. A single game counts as a sweep of two.
    [[nodiscard]] double elo() const;

    /// Half the width of the 95% interval round `elo()`.
    [[nodiscard]] double margin() const;
};

/// A sequential probability ratio test between two Elo differences, with both error rates at 5%.
struct Sprt {
    enum class Verdict : std::uint8_t { Undecided, Lower, Upper };

    double lowerElo = 0;
    double upperElo = 10;

    [[nodiscard]] double logLikelihoodRatio(const Tally& tally) const;
    /// The ratio, for or against, at which there is a verdict.
    [[nodiscard]] static double decisiveRatio();
    [[nodiscard]] Verdict verdict(const Tally& tally) const;
};

}  // namespace gomoku::match
