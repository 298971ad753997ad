#pragma once

#include <cstdint>
#include <vector>

#include "core/engine/weights.h"
#include "core/training/shard.h"

namespace gomoku::training {

/// One position, reduced to the table entries that its value and its move scores are summed from.
struct Sample {
    struct Count {
        engine::Combination combination = 0;
        std::uint16_t cells = 0;
    };
    struct Candidate {
        engine::Combination own = 0;
        engine::Combination other = 0;
        std::uint8_t fromOtherLast = 0;
        std::uint8_t fromOwnLast = 0;
    };

    engine::Weights::Role role = engine::Weights::Even;
    engine::Pressure pressure = engine::Pressure::Free;
    std::vector<Count> own;
    std::vector<Count> other;
    int ownThreats = 0;
    int otherThreats = 0;
    float chance = 0.5F;  ///< The value to learn: the mover's chance of winning.

    /// The searched move first. Empty where there is no choice to learn from.
    std::vector<Candidate> candidates;
};

/// The positions of `game` that the engine would estimate rather than prove.
/// `resultShare` is how much the game's result counts in a value, the search's score being the rest.
[[nodiscard]] std::vector<Sample> samplesOf(const TrainingGame& game, double resultShare);

}  // namespace gomoku::training
