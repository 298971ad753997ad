#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/training/sample.h"

namespace gomoku::training {

/// Mean cross-entropies, in nats.
struct Loss {
    double value = 0;
    double policy = 0;
};

/// The engine's tables in floating point, as logarithms of odds, fitted by Adam.
///
/// Most combinations are rare, so an entry is not learnt alone. It is a sum of parameters: one for
/// each of its shapes, each pair of them and the whole, once for all roles and once for its own.
class TableModel {
public:
    TableModel();

    [[nodiscard]] Loss loss(std::span<const Sample> samples) const;

    /// One step of the optimiser on `batch`.
    void learn(std::span<const Sample> batch, float rate);

    [[nodiscard]] std::unique_ptr<engine::Weights> toWeights() const;

private:
    struct Parameter {
        float value = 0;
        float gradient = 0;
        float mean = 0;
        float meanSquare = 0;
    };

    /// Adds the gradient of the loss by each entry to `gradients`, if that is not empty.
    Loss evaluate(std::span<const Sample> samples, std::span<float> gradients) const;

    std::vector<float> entries_;
    std::vector<std::vector<std::uint32_t>> partsOfEntry_;
    std::vector<Parameter> parameters_;
    int steps_ = 0;
};

}  // namespace gomoku::training
