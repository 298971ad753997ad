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

/// Hands out the games of a shard, and returns its length without a truncated last line.
Result<std::size_t> readShard(const Path& path, const TakeGame& take) {
    const auto text = readFile(path);
    if (!text) return tl::unexpected(text.error());
    std::istringstream lines(*text);
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        const bool isComplete = !lines.eof();
        if (!isComplete && mayBeTruncatedGame(line)) break;
        auto game = isComplete ? training::parseTrainingGame(line) : std::nullopt;
        if (!game)
            return tl::unexpected(path.string() + ", line " + std::to_string(number) +
                                  ": not a self-play game");
        take(std::move(*game));
    }
    return text->rfind('\n') + 1;
}

TakeGame addingTo(Games& games) {
    return [&games](training::TrainingGame game) { games.push_back(std::move(game)); };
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

Result<std::string> readReplaced(const Path& output) {
    if (!std::filesystem::is_directory(std::filesystem::absolute(output).parent_path()))
        return fileError(output, "its folder does not exist");
    return std::filesystem::exists(output) ? readFile(output) : std::string();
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

bool looksLikeWeights(const std::string& bytes) {
    return bytes.starts_with("gomoku network ");
}

Result<std::unique_ptr<engine::Weights>> loadWeights(const std::string& source) {
    if (source == "untrained") return engine::Weights::untrained();
    // MinGW would take plain bytes for Latin-1.
    const Path path = std::u8string(source.begin(), source.end());
    const auto bytes = source == "built-in" ? engine::Weights::builtIn().toBytes() : readFile(path);
    if (!bytes) return tl::unexpected(bytes.error());
    auto weights = engine::Weights::fromBytes(*bytes);
    if (weights) return weights;
    if (!looksLikeWeights(*bytes)) return tl::unexpected(source + ": not a weights file");
    return tl::unexpected(source +
                          ": a weights file that is cut short, damaged or of a later version");
}

Result<Games> resumeShard(const Path& path) {
    Games games;
    if (!std::filesystem::exists(path)) return games;
    const auto completeBytes = readShard(path, addingTo(games));
    if (!completeBytes) return tl::unexpected(completeBytes.error());
    std::error_code error;
    std::filesystem::resize_file(path, *completeBytes, error);
    if (error) return fileError(path, error.message());
    return games;
}

Result<> forEachGame(const std::vector<Path>& shards, const TakeGame& take) {
    std::size_t bytes = 0;
    for (const Path& path : shards) {
        const auto read = readShard(path, take);
        if (!read) return tl::unexpected(read.error());
        bytes += *read;
    }
    if (bytes == 0) return tl::unexpected<std::string>("the shards hold no games");
    return {};
}

Result<Games> readGames(const std::vector<Path>& shards) {
    Games games;
    return forEachGame(shards, addingTo(games)).map([&] { return std::move(games); });
}

}  // namespace gomoku::trainer
