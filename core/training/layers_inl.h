// The dense layers, forward and back.

// Highway includes this file once for each instruction set.
#if defined(GOMOKU_TRAINING_LAYERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GOMOKU_TRAINING_LAYERS_INL_H
#undef GOMOKU_TRAINING_LAYERS_INL_H
#else
#define GOMOKU_TRAINING_LAYERS_INL_H
#endif

#include <algorithm>
#include <cmath>

#include <hwy/highway.h>

#include "core/training/row_cache.h"

HWY_BEFORE_NAMESPACE();
namespace gomoku::training::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, 16> floats;

template <std::size_t Count>
using Floats = std::array<float, Count>;

template <std::size_t Count>
HWY_INLINE void addScaled(float* sum, const float* terms, float factor) {
    for (std::size_t lane = 0; lane < Count; lane += hn::Lanes(floats)) {
        const auto before = hn::LoadU(floats, sum + lane);
        hn::StoreU(hn::MulAdd(hn::LoadU(floats, terms + lane), hn::Set(floats, factor), before),
                   floats, sum + lane);
    }
}

template <std::size_t Count>
HWY_INLINE float dot(const Floats<Count>& left, const Floats<Count>& right) {
    auto sum = hn::Zero(floats);
    for (std::size_t lane = 0; lane < Count; lane += hn::Lanes(floats)) {
        sum = hn::MulAdd(hn::LoadU(floats, &left[lane]), hn::LoadU(floats, &right[lane]), sum);
    }
    return hn::GetLane(hn::SumOfLanes(floats, sum));
}

template <std::size_t Count>
void rectify(Units<Count>& units) {
    for (float& value : units.values) value = std::max(value, 0.0F);
}

template <std::size_t Count>
void rectifySlopes(Units<Count>& units) {
    for (std::size_t index = 0; index < Count; ++index) {
        units.slopes[index] = units.values[index] > 0 ? units.slopes[index] : 0;
    }
}

template <int Inputs, int Outputs>
Units<Outputs> forward(const engine::Layer<float, Inputs, Outputs>& layer,
                       const Units<std::size_t{Inputs}>& inputs) {
    Units<Outputs> outputs{layer.biases};
    for (int input = 0; input < Inputs; ++input) {
        addScaled<Outputs>(outputs.values.data(), layer.weights[input].data(),
                           inputs.values[input]);
    }
    return outputs;
}

template <int Inputs, int Outputs>
void backward(const engine::Layer<float, Inputs, Outputs>& layer,
              engine::Layer<float, Inputs, Outputs>& gradient, Units<std::size_t{Inputs}>& inputs,
              const Units<std::size_t{Outputs}>& outputs) {
    addScaled<Outputs>(gradient.biases.data(), outputs.slopes.data(), 1);
    for (int input = 0; input < Inputs; ++input) {
        addScaled<Outputs>(gradient.weights[input].data(), outputs.slopes.data(),
                           inputs.values[input]);
        inputs.slopes[input] += dot(layer.weights[input], outputs.slopes);
    }
}

/// The loss of one output against the chance that it should give.
inline double outputLoss(const engine::Output<float>& output, engine::Output<float>* gradient,
                         Units<engine::hiddenCount>& second, float chance, float weight) {
    const double logit = dot(second.values, output.weights) + output.bias;
    if (gradient) {
        const auto slope = static_cast<float>(weight * (1 / (1 + std::exp(-logit)) - chance));
        gradient->bias += slope;
        addScaled<engine::hiddenCount>(gradient->weights.data(), second.values.data(), slope);
        addScaled<engine::hiddenCount>(second.slopes.data(), output.weights.data(), slope);
    }
    return std::log1p(std::exp(logit)) - chance * logit;
}

}  // namespace gomoku::training::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
