#pragma once

#include <functional>
#include <span>
#include <stop_token>

#include "core/coach/judge.h"
#include "core/coach/verdict.h"
#include "core/game/record.h"

namespace gomoku::coach {

/// The moves of a line, each with the position it was played in. It shares nothing with the record,
/// so another thread can work on it.
struct PlayedLine {
    struct Move {
        NodeId node = NodeId::Root;
        Action action;
        Position before;
        bool isProcedure = false;  ///< Part of an opening rule, where the best move is not the aim.
    };
    std::vector<Move> moves;

    /// Where a record comes from. Renju is nearly always played with an opening rule, which a
    /// record from elsewhere seldom names, so its first moves are not graded.
    enum class Origin : std::uint8_t { Elsewhere, PlayedHere };

    /// The moves of `line`, up to the end of the game or its first impossible move.
    [[nodiscard]] static PlayedLine of(const Record& record, std::span<const NodeId> line,
                                       Origin origin = Origin::Elsewhere);
};

/// Called now and then with the share of a review that is done, from 0 to 1, from any of its
/// threads.
using Progress = std::function<void(double)>;

struct ReviewSettings {
    /// The judge's node count. Doubtful moves get several times as many.
    std::uint64_t nodes = defaultJudgeNodes;
    int threads = 2;
};

/// Grades every move of `line`. Nothing if it was stopped.
[[nodiscard]] std::optional<Review> review(const PlayedLine& line,
                                           const ReviewSettings& settings = {},
                                           const std::stop_token& stop = {},
                                           const Progress& progress = {});

/// Grades every move of `line` with `judge`, which keeps what it has found for later questions.
[[nodiscard]] std::optional<Review> review(const PlayedLine& line, Judge& judge, int threads,
                                           const Progress& progress = {});

}  // namespace gomoku::coach
