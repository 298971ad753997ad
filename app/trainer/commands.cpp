#include "app/trainer/commands.h"

#include <fstream>
#include <iostream>
#include <sstream>

#include "core/engine/random.h"
#include "core/training/self_play.h"

namespace gomoku::trainer {
namespace {

using Path = std::filesystem::path;

tl::expected<std::string, std::string> contentsOf(const Path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file || std::filesystem::is_directory(path))
        return tl::unexpected(path.string() + ": cannot be read");
    std::ostringstream contents;
    contents << file.rdbuf();
    return contents.str();
}

tl::expected<std::unique_ptr<engine::Weights>, std::string> loadWeights(const std::string& source) {
    if (source == "untrained") return engine::Weights::untrained();
    if (source == "built-in") return std::make_unique<engine::Weights>(engine::Weights::builtIn());
    const auto bytes = contentsOf(source);
    if (!bytes) return tl::unexpected(bytes.error());
    auto weights = engine::Weights::fromBytes(*bytes);
    if (!weights) return tl::unexpected(source + ": not a weights file");
    return weights;
}

struct Shard {
    std::vector<training::TrainingGame> games;
    std::size_t completeBytes = 0;  ///< Without a last line that was cut short.
};

tl::expected<Shard, std::string> readShard(const Path& path) {
    const auto text = contentsOf(path);
    if (!text) return tl::unexpected(text.error());
    Shard shard{.completeBytes = text->rfind('\n') + 1};
    std::istringstream lines(text->substr(0, shard.completeBytes));
    for (std::string line; std::getline(lines, line);) {
        auto game = training::parseTrainingGame(line);
        if (!game) {
            return tl::unexpected(path.string() + ", line " + std::to_string(shard.games.size() + 1) +
                                  ": not a self-play game");
        }
        shard.games.push_back(std::move(*game));
    }
    return shard;
}

}  // namespace

Status selfPlay(const SelfPlayJob& job) {
    const auto weights = loadWeights(job.weights);
    if (!weights) return tl::unexpected(weights.error());
    int played = 0;
    if (std::filesystem::exists(job.shard)) {
        const auto shard = readShard(job.shard);
        if (!shard) return tl::unexpected(shard.error());
        std::error_code error;
        std::filesystem::resize_file(job.shard, shard->completeBytes, error);
        if (error) return tl::unexpected(job.shard.string() + ": " + error.message());
        played = static_cast<int>(shard->games.size());
    }
    std::ofstream file(job.shard, std::ios::binary | std::ios::app);
    while (file && played < job.games) {
        const auto game = training::playSelf(training::mixedRules(played), **weights, job.nodes,
                                             engine::scrambled(job.seed) + played);
        file << toLine(game) << '\n' << std::flush;
        if (++played % 100 == 0) std::cerr << played << " of " << job.games << " games\n";
    }
    if (!file) return tl::unexpected(job.shard.string() + ": cannot be written");
    return {};
}

Status fit(const FitJob& job) {
    std::vector<training::TrainingGame> games;
    for (const Path& path : job.shards) {
        const auto shard = readShard(path);
        if (!shard) return tl::unexpected(shard.error());
        games.insert(games.end(), shard->games.begin(), shard->games.end());
    }
    if (games.empty()) return tl::unexpected<std::string>("the shards hold no games");
    const auto weights =
        fitTables(games, job.settings, [](int epoch, std::size_t samples, training::Loss loss) {
            std::cerr << "epoch " << epoch << " on " << samples << " positions: held-out value loss "
                      << loss.value << ", policy loss " << loss.policy << '\n';
        });

    Path draft = job.output;
    draft += ".part";
    std::ofstream file(draft, std::ios::binary);
    file << weights->toBytes();
    file.close();
    std::error_code error;
    if (file) std::filesystem::rename(draft, job.output, error);
    if (!file || error) return tl::unexpected(job.output.string() + ": cannot be written");
    return {};
}

}  // namespace gomoku::trainer
