#include "core/training/fit.h"

#include <algorithm>
#include <iterator>

#include "core/engine/random.h"

namespace gomoku::training {
namespace {

constexpr std::size_t batchSize = 2048;
constexpr float firstRate = 0.01F;

/// Prime to the ten rules of the training mix, so that the held-out games cover them all.
constexpr std::size_t heldOutEvery = 21;

void shuffle(std::vector<Sample>& samples, engine::Random& random) {
    for (std::size_t count = samples.size(); count > 1; --count) {
        std::swap(samples[count - 1], samples[random.next() % count]);
    }
}

}  // namespace

std::unique_ptr<engine::Weights> fitTables(const std::vector<TrainingGame>& games,
                                           const FitSettings& settings, const EpochCallback& onEpoch) {
    std::vector<Sample> samples;
    std::vector<Sample> heldOut;
    for (std::size_t index = 0; index < games.size(); ++index) {
        std::ranges::move(samplesOf(games[index], settings.resultShare),
                          std::back_inserter((index + 1) % heldOutEvery == 0 ? heldOut : samples));
    }

    TableModel model;
    engine::Random random(settings.seed);
    for (int epoch = 0; epoch < settings.epochs; ++epoch) {
        shuffle(samples, random);
        for (std::size_t first = 0; first < samples.size(); first += batchSize) {
            const float epochsDone =
                static_cast<float>(epoch) + static_cast<float>(first) / static_cast<float>(samples.size());
            model.learn(std::span(samples).subspan(first, std::min(batchSize, samples.size() - first)),
                        firstRate * (1 - epochsDone / static_cast<float>(settings.epochs)));
        }
        if (onEpoch) onEpoch(epoch + 1, samples.size(), model.loss(heldOut));
    }
    return model.toWeights();
}

}  // namespace gomoku::training
