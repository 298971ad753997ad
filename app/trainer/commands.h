#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "core/training/fit.h"

namespace gomoku::trainer {

/// Done, or a sentence that says why not.
using Status = tl::expected<void, std::string>;

struct SelfPlayJob {
    std::filesystem::path shard;
    std::string weights = "built-in";  ///< A file, "built-in" or "untrained".
    int games = 1000;
    std::uint64_t nodes = 5000;
    std::uint64_t seed = 1;
};

/// Adds games to a shard until it holds `job.games`, so that a job that was cut short can be run again.
Status selfPlay(const SelfPlayJob& job);

struct FitJob {
    std::vector<std::filesystem::path> shards;
    std::filesystem::path output;
    training::FitSettings settings;
};

Status fit(const FitJob& job);

}  // namespace gomoku::trainer
