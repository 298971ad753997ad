#include "app/trainer/files.h"

#include <fstream>
#include <sstream>

namespace gomoku::trainer {

Result<std::string> contentsOf(const Path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file || std::filesystem::is_directory(path))
        return tl::unexpected(path.string() + ": cannot be read");
    std::ostringstream contents;
    contents << file.rdbuf();
    return contents.str();
}

Result<> writeWhole(const Path& path, const std::string& bytes) {
    const Path draft = Path(path) += ".part";
    std::ofstream file(draft, std::ios::binary);
    file << bytes;
    file.close();
    std::error_code error;
    if (file) std::filesystem::rename(draft, path, error);
    if (!file || error) return tl::unexpected(path.string() + ": cannot be written");
    return {};
}

Result<std::unique_ptr<engine::Weights>> loadWeights(const std::string& source) {
    if (source == "untrained") return engine::Weights::untrained();
    const auto bytes = source == "built-in" ? engine::Weights::builtIn().toBytes() : contentsOf(source);
    if (!bytes) return tl::unexpected(bytes.error());
    auto weights = engine::Weights::fromBytes(*bytes);
    if (!weights) return tl::unexpected(source + ": not a weights file");
    return weights;
}

Result<Shard> readShard(const Path& path) {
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

Result<std::vector<training::TrainingGame>> readGames(const std::vector<Path>& shards) {
    std::vector<training::TrainingGame> games;
    for (const Path& path : shards) {
        const auto shard = readShard(path);
        if (!shard) return tl::unexpected(shard.error());
        games.insert(games.end(), shard->games.begin(), shard->games.end());
    }
    if (games.empty()) return tl::unexpected<std::string>("the shards hold no games");
    return games;
}

}  // namespace gomoku::trainer
