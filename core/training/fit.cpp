#include "core/training/fit.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <sstream>

#include "core/engine/random.h"

namespace gomoku::training {
namespace {

constexpr std::size_t batchSize = 512;

/// Prime to the ten rules of the training mix, so that the held-out games cover them all.
constexpr std::size_t heldOutEvery = 21;

/// The share of the fit over which the rate warms up. Adam's first steps are too large for weights
/// that are already good.
constexpr double warmUpShare = 0.02;

}  // namespace

Fit::Fit(const std::vector<TrainingGame>& games, const Model& start, const FitSettings& settings)
    : settings_(settings), optimiser_(start) {
    for (std::size_t index = 0; index < games.size(); ++index) {
        std::ranges::move(
            samplesOf(games[index], settings.resultShare, settings.hindsight),
            std::back_inserter((index + 1) % heldOutEvery == 0 ? heldOut_ : samples_));
    }
}

void Fit::runEpoch() {
    std::vector<std::size_t> order(samples_.size());
    std::iota(order.begin(), order.end(), 0);
    engine::Random random(engine::scrambled(settings_.seed) + epochsDone_);
    random.shuffle(order);

    std::vector<Sample> batch;
    for (std::size_t index = 0; index < order.size(); ++index) {
        batch.push_back(samples_[order[index]]);
        if (batch.size() < batchSize && index + 1 < order.size()) continue;
        const double done =
            (epochsDone_ + static_cast<double>(index) / static_cast<double>(order.size())) /
            settings_.epochs;
        optimiser_.learn(
            batch, static_cast<float>(settings_.rate * std::min(done / warmUpShare, 1 - done)));
        batch.clear();
    }
    ++epochsDone_;
}

std::string Fit::heading(int epochsDone) const {
    std::ostringstream text;
    text << "gomoku fit: epoch " << epochsDone << " of " << settings_.epochs << ", "
         << samples_.size() << " samples, rate " << settings_.rate << ", result share "
         << settings_.resultShare << ", seed " << settings_.seed;
    if (settings_.hindsight > 0) text << ", hindsight " << settings_.hindsight;
    text << '\n';
    return text.str();
}

std::string Fit::checkpoint() const {
    return heading(epochsDone_) + optimiser_.state();
}

bool Fit::resume(std::string_view bytes) {
    for (int epochs = 0; epochs <= settings_.epochs; ++epochs) {
        const std::string start = heading(epochs);
        if (bytes.starts_with(start) && optimiser_.restore(bytes.substr(start.size()))) {
            epochsDone_ = epochs;
            return true;
        }
    }
    return false;
}

}  // namespace gomoku::training
