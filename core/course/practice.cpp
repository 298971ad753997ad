#include "core/course/practice.h"

#include <algorithm>

#include "core/engine/random.h"

namespace gomoku::course {
namespace {

/// Puzzles a little below the player's rating are solved two times in three, which keeps people
/// going.
constexpr int ratingHandicap = 100;
constexpr int ratingSpread = 120;

constexpr int mostStonesOfDaily = 30;

}  // namespace

std::optional<int> nextByRating(std::span<const Candidate> candidates, int rating, Day today,
                                std::uint64_t seed) {
    if (candidates.empty()) return std::nullopt;
    const auto dueDay = [](const Candidate& candidate) {
        return candidate.standing.due.value_or(Day::max());
    };
    const Candidate& firstDue = *std::ranges::min_element(candidates, {}, dueDay);
    if (firstDue.standing.isDue(today)) return firstDue.index;

    engine::Random random(seed);
    const Candidate* nearest = nullptr;
    int leastDistance = 0;
    for (const Candidate& candidate : candidates) {
        if (!candidate.standing.isUntried()) continue;
        const int distance = std::abs(candidate.rating - (rating - ratingHandicap)) +
                             random.between(0, ratingSpread);
        if (nearest != nullptr && distance >= leastDistance) continue;
        nearest = &candidate;
        leastDistance = distance;
    }
    if (nearest != nullptr) return nearest->index;
    return firstDue.standing.due ? firstDue.index
                                 : candidates[random.next() % candidates.size()].index;
}

std::optional<int> nextInOrder(std::span<const Candidate> candidates, Day today) {
    if (candidates.empty()) return std::nullopt;
    const auto rank = [today](const Candidate& candidate) {
        if (candidate.standing.isDue(today)) return 0;
        if (candidate.standing.isUntried()) return 1;
        return candidate.standing.isSolved ? 3 : 2;
    };
    return std::ranges::min_element(candidates, {}, rank)->index;
}

std::optional<int> puzzleOfDay(std::span<const coach::Puzzle> puzzles, Day day) {
    std::vector<int> fitting;
    for (int index = 0; index < std::ssize(puzzles); ++index) {
        const coach::Puzzle& puzzle = puzzles[index];
        const bool isEasy =
            puzzle.difficulty <= 2 && puzzle.position.board().stoneCount() <= mostStonesOfDaily;
        if (isEasy && puzzle.position.rules().winRule == WinRule::Freestyle)
            fitting.push_back(index);
    }
    if (fitting.empty()) return std::nullopt;
    engine::Random(0).shuffle(fitting);
    return fitting[static_cast<std::size_t>(day.time_since_epoch().count()) % fitting.size()];
}

}  // namespace gomoku::course
