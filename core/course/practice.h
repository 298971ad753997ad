#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/coach/puzzle.h"
#include "core/course/standing.h"

/// Which puzzle to set next.
namespace gomoku::course {

struct Candidate {
    int index = 0;  ///< In its set.
    int rating = 0;
    Standing standing;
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
