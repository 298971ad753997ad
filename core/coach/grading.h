#pragma once

#include "core/coach/judge.h"
#include "core/coach/verdict.h"

namespace gomoku::coach {

/// The least loss of winning chance for which a move is blamed.
inline constexpr double leastInaccuracy = 0.09;

/// What is known of the positions on either side of a move.
struct Evidence {
    Assessment before;
    Assessment after;
    /// Moves that the coach has named somewhere, besides the best of `before`. None of them is
    /// blamed.
    std::vector<Point> advised;
};

struct GradedMove {
    Verdict verdict;
    /// Of the position that it was played in, with what the move itself has shown.
    Assessment before;
    Assessment played;       ///< Of the move, for its mover.
    bool isInDoubt = false;  ///< Whether a closer look might find fault.
};

// For all of these, `move` is a pass or a stone on an empty point, by the side to move in
// `position`, which is not over.

[[nodiscard]] Evidence glanceAt(Judge& judge, const Position& position, Action move);
[[nodiscard]] Evidence lookCloselyAt(Judge& judge, const Position& position, Action move);

/// A move that wins is never blamed, nor is one that was advised.
[[nodiscard]] GradedMove grade(const Position& position, Action move, const Evidence& evidence);

/// For a move that an opening rule governs: chances, but no grade.
[[nodiscard]] GradedMove leaveUngraded(const Position& position, Action move,
                                       const Evidence& evidence);

/// A glance, and `gradeClosely` if that finds anything amiss: no move is blamed at a glance.
[[nodiscard]] GradedMove grade(Judge& judge, const Position& position, Action move);

/// The same verdict, if the move is proved to lose. It is quick to pass any other.
[[nodiscard]] std::optional<Verdict> verdictIfLosing(Judge& judge, const Position& position,
                                                     Action move);

/// For a move of another try from `start`, where a review gave the verdict `reviewed`. The review
/// also knew how the game went on, so what it has proved or recommended stands.
[[nodiscard]] Verdict gradeRetry(Judge& judge, const Position& position, Action move,
                                 const Position& start, const Verdict& reviewed);

}  // namespace gomoku::coach
