#include "app/trainer/files.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <string_view>
#include <system_error>
#include <utility>

namespace gomoku::trainer {
namespace {

/// Whether `line` could be the start of a game, which begins with the name of its rule.
bool mayBeTruncatedGame(std::string_view line) {
    const std::string_view firstWord = line.substr(0, line.find(' '));
    return std::ranges::any_of(winRules,
                               [&](WinRule rule) { return toText(rule).starts_with(firstWord); });
}

}  // namespace

tl::unexpected<std::string> fileError(const Path& path, const std::string& problem) {
    return tl::unexpected(path.string() + ": " + problem);
}

Result<std::string> readFile(const Path& path) {
    if (std::filesystem::is_directory(path)) return fileError(path, "is a folder");
    std::ifstream file(path, std::ios::binary);
    if (!file) return fileError(path, "cannot be read: " + std::generic_category().message(errno));
    std::ostringstream contents;
    contents << file.rdbuf();
    return contents.str();
}

Result<> checkOutput(const Path& output, const std::vector<Path>& shards) {
    if (!std::filesystem::is_directory(std::filesystem::absolute(output).parent_path()))
        return fileError(output, "its folder does not exist");
    for (const Path& shard : shards) {
        if (std::error_code absent; std::filesystem::equivalent(shard, output, absent))
            return fileError(output, "is one of the shards, whose games would be lost");
    }
    return {};
}

Result<> writeAtomically(const Path& path, const std::string& bytes) {
    const Path temporary = Path(path) += ".part";
    std::ofstream file(temporary, std::ios::binary);
    file << bytes;
    file.close();
    std::error_code error;
    if (file) std::filesystem::rename(temporary, path, error);
    if (!file || error) return fileError(path, "cannot be written");
    return {};
}

Result<std::unique_ptr<engine::Weights>> loadWeights(const std::string& source) {
    if (source == "untrained") return engine::Weights::untrained();
    // MinGW would take plain bytes for Latin-1.
    const Path path = std::u8string(source.begin(), source.end());
    const auto bytes = source == "built-in" ? engine::Weights::builtIn().toBytes() : readFile(path);
    if (!bytes) return tl::unexpected(bytes.error());
    auto weights = engine::Weights::fromBytes(*bytes);
    if (weights) return weights;
    if (!bytes->starts_with("gomoku network "))
        return tl::unexpected(source + ": not a weights file");
    return tl::unexpected(source +
                          ": a weights file that is cut short, damaged or of a later version");
}

Result<Shard> readShard(const Path& path) {
    const auto text = readFile(path);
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
    if (!mayBeTruncatedGame(text->substr(shard.completeBytes))) return notAGame();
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
