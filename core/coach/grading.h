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

/// A move's verdict, with the assessments that a review passes on to the neighbouring moves.
struct GradedMove {
    Verdict verdict;
    /// The position that the move was played in, corrected by what the move itself has shown.
    Assessment before;
    Assessment played;       ///< Of the move, for its mover.
    bool isInDoubt = false;  ///< Whether a closer look might find fault.
};

// For all of these, `move` is a pass or a stone on an empty point, by the side to move in
// `position`, which is not over.

[[nodiscard]] Evidence glanceAt(Judge& judge, const Position& position, Action move);
[[nodiscard]] Evidence lookCloselyAt(Judge& judge, const Position& position, Action move);

/// Grades `move` by the winning chance that it loses. A move that wins is never blamed, nor is one
/// that was advised.
[[nodiscard]] GradedMove grade(const Position& position, Action move, const Evidence& evidence);

/// For a move that an opening rule governs: chances, but no grade.
[[nodiscard]] GradedMove leaveUngraded(const Position& position, Action move,
                                       const Evidence& evidence);

/// Grades `move` from a glance, and again from a close look if it may be at fault. No move is
/// blamed on a glance alone.
[[nodiscard]] GradedMove grade(Judge& judge, const Position& position, Action move);

/// The verdict of `grade` if the move is proved to lose. For any other move it quickly gives
/// nothing.
[[nodiscard]] std::optional<Verdict> verdictIfLosing(Judge& judge, const Position& position,
                                                     Action move);

/// Grades a move in Try again, which began at `start`, where a review gave the verdict `reviewed`.
/// The review also knew how the game went on, so what it has proved or recommended stands.
[[nodiscard]] Verdict gradeRetry(Judge& judge, const Position& position, Action move,
                                 const Position& start, const Verdict& reviewed);

}  // namespace gomoku::coach
