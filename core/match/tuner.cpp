#include "core/match/tuner.h"

#include <algorithm>
#include <cmath>

#include "core/engine/random.h"
#include "core/match/player.h"

namespace gomoku::match {
namespace {

// Spall's exponents for the decay of the perturbation and of the gain, and the share of the steps
// over which the gain is held back.
constexpr double perturbationDecay = 0.101;
constexpr double gainDecay = 0.602;
constexpr double settlingShare = 0.1;

/// In the last step a perturbation is this share of a margin's range, and a win moves the margin by
/// this many perturbations.
constexpr double lastPerturbationShare = 0.1;
constexpr double lastGain = 0.01;

}  // namespace

std::uint64_t Tuner::stepSeed() const {
    return engine::scrambled(engine::scrambled(plan_.seed) +
                             static_cast<std::uint64_t>(stepsDone_));
}

double Tuner::perturbationScale() const {
    return std::pow(plan_.steps / (stepsDone_ + 1.0), perturbationDecay);
}

/// The margins moved along this step's random direction, in perturbations of the last step's size.
engine::Margins Tuner::movedBy(double perturbations) const {
    engine::Random random(stepSeed());
    engine::Margins moved = margins_;
    for (const engine::TunableMargin& margin : moving_) {
        const int sign = 2 * random.between(0, 1) - 1;
        const double change =
            sign * perturbations * lastPerturbationShare * (margin.most - margin.least);
        float& value = moved.*margin.value;
        value = std::clamp(value + static_cast<float>(change), margin.least, margin.most);
    }
    return moved;
}

PerSeat<engine::Margins> Tuner::rivals() const {
    return {{movedBy(perturbationScale()), movedBy(-perturbationScale())}};
}

MatchPlan Tuner::nextMatch() const {
    MatchPlan match{.rules = {.size = plan_.rules.size, .winRule = plan_.rules.winRule},
                    .games = 2 * plan_.pairs,
                    .seed = stepSeed()};
    for (const Seat seat : seats) {
        match.players[seat] = [margins = rivals()[seat],
                               nodes = plan_.nodes](std::uint64_t /*seed*/) {
            return std::make_unique<FixedNodesPlayer>(
                engine::Engine(engine::Engine::defaultHashBytes, engine::Weights::builtIn(),
                               margins),
                nodes);
        };
    }
    return match;
}

void Tuner::advance(int lead) {
    const double settling = settlingShare * plan_.steps;
    const double gain =
        lastGain * std::pow((settling + plan_.steps) / (settling + stepsDone_ + 1), gainDecay);
    margins_ = movedBy(gain * lead / perturbationScale());
    ++stepsDone_;
}

}  // namespace gomoku::match
