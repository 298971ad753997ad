#include "app/trainer/files.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>

namespace gomoku::trainer {
namespace {

bool mayBeGameCutShort(std::string_view line) {
    const std::string_view firstWord = line.substr(0, line.find(' '));
    return std::ranges::any_of(winRules,
                               [&](WinRule rule) { return toText(rule).starts_with(firstWord); });
}

}  // namespace

Result<std::string> contentsOf(const Path& path) {
    if (std::filesystem::is_directory(path)) return tl::unexpected(path.string() + ": is a folder");
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        const std::string cause = std::generic_category().message(errno);
        return tl::unexpected(path.string() + ": cannot be read: " + cause);
    }
    std::ostringstream contents;
    contents << file.rdbuf();
    return contents.str();
}

Result<> checkOutput(const Path& output, const std::vector<Path>& shards) {
    if (!std::filesystem::is_directory(std::filesystem::absolute(output).parent_path())) {
        return tl::unexpected(output.string() + ": its folder does not exist");
    }
    for (const Path& shard : shards) {
        if (std::error_code absent; std::filesystem::equivalent(shard, output, absent)) {
            return tl::unexpected(output.string() +
                                  ": is one of the shards, whose games would be lost");
        }
    }
    return {};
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
    // MinGW would take plain bytes for Latin-1.
    const Path path = std::u8string(source.begin(), source.end());
    const auto bytes =
        source == "built-in" ? engine::Weights::builtIn().toBytes() : contentsOf(path);
    if (!bytes) return tl::unexpected(bytes.error());
    auto weights = engine::Weights::fromBytes(*bytes);
    if (weights) return weights;
    if (!bytes->starts_with("gomoku network "))
        return tl::unexpected(source + ": not a weights file");
    return tl::unexpected(source +
                          ": a weights file that is cut short, damaged or of a later version");
}

Result<Shard> readShard(const Path& path) {
    const auto text = contentsOf(path);
    if (!text) return tl::unexpected(text.error());
    Shard shard{.completeBytes = text->rfind('\n') + 1};
    const auto notAGame = [&] {
        return tl::unexpected(path.string() + ", line " + std::to_string(shard.games.size() + 1) +
                              ": not a self-play game");
    };
    std::istringstream lines(text->substr(0, shard.completeBytes));
    for (std::string line; std::getline(lines, line);) {
        auto game = training::parseTrainingGame(line);
        if (!game) return notAGame();
        shard.games.push_back(std::move(*game));
    }
    if (!mayBeGameCutShort(text->substr(shard.completeBytes))) return notAGame();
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
