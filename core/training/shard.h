#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/engine/score.h"
#include "core/rules/rules.h"

namespace gomoku::training {

/// A self-play game. A shard is a text file of them, one to a line.
struct TrainingGame {
    /// A move that the search scored and did not play.
    struct RunnerUp {
        Point point;
        engine::Score score = 0;

        friend bool operator==(const RunnerUp&, const RunnerUp&) = default;
    };

    struct Move {
        Point point;
        /// The search's score for the mover. Opening stones and exploring moves have none.
        std::optional<engine::Score> score;
        std::vector<RunnerUp> runnersUp;

        friend bool operator==(const Move&, const Move&) = default;
    };

    Rules rules;
    std::optional<Colour> winner;
    std::vector<Move> moves;
    bool isSideLine = false;  ///< It was not played out, and so has no result.

    friend bool operator==(const TrainingGame&, const TrainingGame&) = default;
};

/// For example "renju 15x15 white h8 i9 j8:35/g9:12 i8:-20", where g9 is a runner-up.
[[nodiscard]] std::string toLine(const TrainingGame& game);

/// Nothing unless `line` is a legal game in that form.
[[nodiscard]] std::optional<TrainingGame> parseTrainingGame(const std::string& line);

}  // namespace gomoku::training
