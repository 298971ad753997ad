#pragma once

#include <filesystem>
#include <functional>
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

/// The error "PATH: PROBLEM".
[[nodiscard]] tl::unexpected<std::string> fileError(const Path& path, const std::string& problem);

[[nodiscard]] Result<std::string> readFile(const Path& path);

/// What writing `output` would replace, which is nothing if the file is new. It fails if `output`
/// has no folder, so that a command learns this before its work.
[[nodiscard]] Result<std::string> readReplaced(const Path& output);

/// Writes a temporary file and renames it, so that an interruption leaves the old file whole.
[[nodiscard]] Result<> writeAtomically(const Path& path, const std::string& bytes);

[[nodiscard]] bool looksLikeWeights(const std::string& bytes);

/// `source` is a file, "built-in" or "untrained".
[[nodiscard]] Result<std::unique_ptr<engine::Weights>> loadWeights(const std::string& source);

/// The games of a shard, which is a file with one to a line.
using Games = std::vector<training::TrainingGame>;

/// The games that a shard holds so far. A truncated last line is removed, so that more can be
/// added.
[[nodiscard]] Result<Games> resumeShard(const Path& path);

using TakeGame = std::function<void(training::TrainingGame)>;

/// Hands out the games of all the shards, one at a time. It fails if there are none.
[[nodiscard]] Result<> forEachGame(const std::vector<Path>& shards, const TakeGame& take);

/// Those games, all at once.
[[nodiscard]] Result<Games> readGames(const std::vector<Path>& shards);

}  // namespace gomoku::trainer
