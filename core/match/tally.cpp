#include "core/match/tally.h"

#include <algorithm>
#include <cmath>

namespace gomoku::match {
namespace {

constexpr double errorRate = 0.05;
constexpr double sigmasFor95 = 1.96;

double scoreOf(double elo) {
    return 1 / (1 + std::pow(10.0, -elo / 400));
}

double finiteScore(const Tally& tally) {
    const double least = 0.5 / std::max(tally.games(), 2);
    return std::clamp(tally.score(), least, 1 - least);
}

/// The variance of one game's score. Half a win and half a loss are added, so that a short run of
/// like results proves little.
double variance(const Tally& tally) {
    const double wins = tally.wins + 0.5;
    const double games = tally.games() + 1.0;
    const double mean = (wins + 0.5 * tally.draws) / games;
    return (wins + 0.25 * tally.draws) / games - mean * mean;
}

}  // namespace

double Tally::score() const {
    return games() == 0 ? 0.5 : (wins + 0.5 * draws) / games();
}

double Tally::elo() const {
    const double share = finiteScore(*this);
    return 400 * std::log10(share / (1 - share));
}

double Tally::margin() const {
    const double share = finiteScore(*this);
    const double eloPerScore = 400 / (std::log(10.0) * share * (1 - share));
    return sigmasFor95 * std::sqrt(variance(*this) / std::max(games(), 1)) * eloPerScore;
}

double Sprt::logLikelihoodRatio(const Tally& tally) const {
    const double lower = scoreOf(lowerElo);
    const double upper = scoreOf(upperElo);
    return tally.games() * (upper - lower) * (2 * tally.score() - lower - upper) /
           (2 * variance(tally));
}

double Sprt::decisiveRatio() {
    return std::log((1 - errorRate) / errorRate);
}

Sprt::Verdict Sprt::verdict(const Tally& tally) const {
    const double ratio = logLikelihoodRatio(tally);
    if (std::abs(ratio) < decisiveRatio()) return Verdict::Undecided;
    return ratio > 0 ? Verdict::Upper : Verdict::Lower;
}

}  // namespace gomoku::match
