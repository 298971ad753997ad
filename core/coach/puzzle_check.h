#pragma once

#include <stop_token>

#include "core/coach/judge.h"
#include "core/coach/puzzle.h"

namespace gomoku::coach {

/// Whether a move in a puzzle is right, and how the other side answers.
struct Feedback {
    enum class Kind : std::uint8_t {
        Solves,
        GoesOn,      ///< It keeps the win, or is a four that leaves a defence to be found.
        IsUnproved,  ///< Too strong for a review to blame, but no win is proved. It is no failure.
        LeavesNoWin,
        FindsNoWin,  ///< As `LeavesNoWin`, but without a proof.
        Loses,
        MissesTask,  ///< For an exercise that asks for a shape.
    };

    Kind kind = Kind::Solves;
    /// The other side's reply, if it has one. After a move that loses, its whole win.
    std::vector<Point> line;
    /// For a defence that solves: the solver cannot refute it, but has not proved that it holds.
    bool isUnrefutedOnly = false;

    [[nodiscard]] bool isRight() const { return kind <= Kind::GoesOn; }
    [[nodiscard]] bool isFailure() const { return kind > Kind::IsUnproved; }
};

/// Checks a move in a puzzle. Any move that works is right, and so is each move of the stored
/// solution. It asks the judge, so it agrees with a review.
/// @pre `position` is the puzzle's or follows from it, the person solving it is to move, and `move`
/// is an empty point.
[[nodiscard]] Feedback checkMove(Judge& judge, const Puzzle& puzzle, const Position& position,
                                 Point move);

/// `puzzle` with a solution that is proved: its own, or else one that is found. A position that
/// comes without a solution, and has no win, may turn out to be a defence. Nothing if no solution
/// can be proved.
[[nodiscard]] std::optional<Puzzle> proved(Judge& judge, Puzzle puzzle);

/// How to go on from `position`: a win as far as the five or Black's foul, or a defence with any
/// fours that come before it. Empty if none is proved.
/// @pre As for `checkMove`.
[[nodiscard]] std::vector<Point> solutionFrom(const Puzzle& puzzle, const Position& position,
                                              const std::stop_token& stop = {});

/// The other side's win if the side to move were to pass. Empty if none is found.
[[nodiscard]] std::vector<Point> threatAgainst(const Position& position,
                                               const std::stop_token& stop = {});

}  // namespace gomoku::coach
