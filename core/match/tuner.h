#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/engine/margins.h"
#include "core/match/match.h"

namespace gomoku::match {

struct TuningPlan {
    Rules rules;
    int steps = 1000;
    int pairs = 4;                 ///< Of games, in each step.
    std::uint64_t nodes = 10'000;  ///< For each move.
    std::uint64_t seed = 1;
};

/// Tunes the search's margins by SPSA (simultaneous perturbation stochastic approximation). Each
/// step moves every margin up or down at random, plays the result against its opposite, and moves
/// all the margins towards the winner.
///
/// Its state follows from the plan and the results alone, so it resumes by being told them again.
class Tuner {
public:
    /// Only the margins in `moving` are tuned.
    explicit Tuner(const TuningPlan& plan, const engine::Margins& start = {},
                   std::span<const engine::TunableMargin> moving = engine::tunableMargins)
        : plan_(plan), margins_(start), moving_(moving.begin(), moving.end()) {}

    [[nodiscard]] int stepsDone() const { return stepsDone_; }
    [[nodiscard]] bool isFinished() const { return stepsDone_ >= plan_.steps; }
    [[nodiscard]] const engine::Margins& margins() const { return margins_; }

    /// The two sides of the next step.
    [[nodiscard]] PerSeat<engine::Margins> rivals() const;

    /// The match between the two `rivals`.
    /// @pre `engine::canPlay` holds for the plan's rules.
    [[nodiscard]] MatchPlan nextMatch() const;

    /// Ends the step. `lead` is the first rival's wins less its losses.
    void advance(int lead);

private:
    [[nodiscard]] std::uint64_t stepSeed() const;
    [[nodiscard]] double perturbationScale() const;
    [[nodiscard]] engine::Margins movedBy(double perturbations) const;

    TuningPlan plan_;
    engine::Margins margins_;
    std::vector<engine::TunableMargin> moving_;
    int stepsDone_ = 0;
};

}  // namespace gomoku::match
