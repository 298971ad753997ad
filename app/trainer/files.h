#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "core/engine/network/weights.h"
#include "core/training/shard.h"

namespace gomoku::trainer {

using Path = std::filesystem::path;

/// A value, or a sentence that says why there is none.
template <typename Value = void>
using Result = tl::expected<Value, std::string>;

[[nodiscard]] Result<std::string> contentsOf(const Path& path);

/// Says now, rather than after the work, if what is made from `shards` cannot go into `output`.
[[nodiscard]] Result<> checkOutput(const Path& output, const std::vector<Path>& shards);

/// A file that is cut short never takes the place of a whole one.
[[nodiscard]] Result<> writeWhole(const Path& path, const std::string& bytes);

/// `source` is a file, "built-in" or "untrained".
[[nodiscard]] Result<std::unique_ptr<engine::Weights>> loadWeights(const std::string& source);

struct Shard {
    std::vector<training::TrainingGame> games;
    std::size_t completeBytes = 0;  ///< Without a last line that was cut short.
};

[[nodiscard]] Result<Shard> readShard(const Path& path);

/// The games of all the shards, of which there must be some.
[[nodiscard]] Result<std::vector<training::TrainingGame>> readGames(
    const std::vector<Path>& shards);

}  // namespace gomoku::trainer
