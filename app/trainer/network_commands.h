#pragma once

#include <cstdint>

#include "app/trainer/files.h"
#include "core/training/fit.h"
#include "core/training/self_play.h"

namespace gomoku::trainer {

struct SelfPlayJob {
    Path shard;
    std::string weights = "built-in";
    int games = 1000;
    std::uint64_t nodes = 5000;
    std::uint64_t seed = 1;
    double exploringShare = training::usualExploringShare;
    int lines = training::usualLineCount;
};

/// Adds games to a shard until it holds `job.games`, so that a job that was cut short can be run
/// again.
Result<> selfPlay(const SelfPlayJob& job);

struct SideLinesJob {
    Path games;
    Path output;
    std::string weights = "built-in";
    int linesPerGame = 30;
    std::uint64_t nodes = 1000;
    std::uint64_t seed = 1;
};

/// Adds to a shard the side lines that it still lacks of another's games.
Result<> addSideLines(const SideLinesJob& job);

struct FitJob {
    std::vector<Path> shards;
    Path output;
    std::string start;  ///< Weights to go on from. Without them the fit starts from random ones.
    training::FitSettings settings;
};

/// Leaves a checkpoint beside the output after each epoch, and goes on from one that it finds
/// there.
Result<> fit(const FitJob& job);

struct DuelJob {
    PerSeat<std::string> weights{{"", "built-in"}};
    std::string rule = "freestyle";
    int games = 400;
    std::uint64_t nodes = 5000;
    std::uint64_t seed = 1;
    int parallel = 1;
};

/// Plays two sets of weights against each other at equal nodes, and prints the first one's score.
Result<> duel(const DuelJob& job);

/// Prints how often the mover went on to win, beside the chance that the search gave.
Result<> calibration(const std::vector<Path>& shards);

}  // namespace gomoku::trainer
