#pragma once

#include <functional>

#include "core/training/table_model.h"

namespace gomoku::training {

struct FitSettings {
    int epochs = 6;
    double resultShare = 0.3;
    std::uint64_t seed = 1;
};

/// Called after each epoch with the loss on the games that were held out.
using EpochCallback = std::function<void(int epoch, std::size_t samples, Loss heldOut)>;

/// Fits the tables to `games`. One game in 21 is held out, whole, to measure the fit.
[[nodiscard]] std::unique_ptr<engine::Weights> fitTables(const std::vector<TrainingGame>& games,
                                                         const FitSettings& settings,
                                                         const EpochCallback& onEpoch = {});

}  // namespace gomoku::training
