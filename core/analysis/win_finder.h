#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/engine/short_win_search.h"
#include "core/engine/vct_search.h"

namespace gomoku::analysis {

/// Finds the attacker's move in one position after another, as short a win as it can. What it has
/// proved on the way to one answer is there for the next.
class WinFinder {
public:
    /// Both sides' moves, the attacker's first. It is only that move unless the win is all fours.
    using Start = std::vector<engine::Cell>;

    /// It works on `board` as that is at each call, with the attacker to move, and leaves it so.
    /// No single search takes more than `mostSteps`, and all of them together no more than
    /// `mostBytes`.
    WinFinder(engine::SearchBoard& board, std::uint64_t mostSteps, std::size_t mostBytes,
              std::stop_token stop);

    /// Up to `stepsToShorten` go into finding the shortest win.
    [[nodiscard]] std::optional<Start> find(std::uint64_t stepsToShorten);
    [[nodiscard]] std::optional<Start> findByFours(std::uint64_t stepsToShorten);

    /// After `find` has failed: whether there is no win by threats at all.
    [[nodiscard]] bool wasExhaustive() const { return wasExhaustive_; }
    /// After `find` has failed: whether this one position needed more memory than is allowed.
    [[nodiscard]] bool wasOutOfMemory() const { return wasOutOfMemory_; }

private:
    void allow(std::uint64_t steps);
    [[nodiscard]] std::optional<Start> anyFours(std::uint64_t steps);
    [[nodiscard]] Start fewestFours(Start fours, std::uint64_t steps);
    [[nodiscard]] std::optional<Start> byProofNumbers(std::uint64_t steps);

    engine::SearchBoard& board_;
    std::uint64_t mostSteps_;
    std::size_t bytesPerGraph_;
    std::stop_token stop_;
    engine::Budget budget_;  ///< Of the search that is running.
    engine::VcfSearch vcf_;
    engine::ShortWinSearch shortWins_;
    std::optional<engine::VctSearch> likelyThreats_;
    std::optional<engine::VctSearch> allThreats_;
    bool wasExhaustive_ = false;
    bool wasOutOfMemory_ = false;
};

}  // namespace gomoku::analysis
