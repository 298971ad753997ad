#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>

#include "core/coach/puzzle.h"

namespace gomoku::course {

/// How good someone is at puzzles, on Elo's scale. Each puzzle counts as an opponent.
struct Rating {
    int value = 700;  ///< A newcomer's is that of the easier puzzles.
    int puzzles = 0;  ///< How many have counted so far.

    /// The first few puzzles move it far, so that a strong player is soon past the easy ones.
    [[nodiscard]] Rating after(int puzzleRating, bool isSolved) const;

    friend bool operator==(const Rating&, const Rating&) = default;
};

using Day = std::chrono::sys_days;

/// How someone has done at one puzzle, and when it comes back.
struct PuzzleProgress {
    bool isSolved = false;  ///< Without help, and not straight after failing it.
    std::optional<Day> due;
    int repeats = 0;  ///< How often it has been solved when due since it was last failed.

    [[nodiscard]] bool isUntried() const { return !isSolved && !due; }
    [[nodiscard]] bool isDue(Day today) const { return due && *due <= today; }

    /// A failed puzzle comes back the next day, then three days after it is solved, then seven, and
    /// then no more. Solving it before its day changes nothing.
    [[nodiscard]] PuzzleProgress after(bool isSolvedAlone, Day today) const;

    friend bool operator==(const PuzzleProgress&, const PuzzleProgress&) = default;
};

struct Candidate {
    int index = 0;  ///< In its set.
    int rating = 0;
    PuzzleProgress progress;
};

/// The one that has been due the longest. Else an untried one near `rating`, which `seed` chooses.
/// Else the one that is due first, or any. Nothing if there are no candidates.
[[nodiscard]] std::optional<int> nextByRating(std::span<const Candidate> candidates, int rating,
                                              Day today, std::uint64_t seed);

/// For a set without ratings: the first that is due, else untried, else unsolved, else the first of
/// all.
[[nodiscard]] std::optional<int> nextInOrder(std::span<const Candidate> candidates, Day today);

/// The same for everyone: one that a beginner can try, with no knowledge of Renju. None comes twice
/// before all have come. Nothing if there is no such puzzle.
[[nodiscard]] std::optional<int> puzzleOfDay(std::span<const coach::Puzzle> puzzles, Day day);

}  // namespace gomoku::course
