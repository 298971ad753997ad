#pragma once

#include <chrono>
#include <cstdint>
#include <stop_token>
#include <string_view>
#include <vector>

#include "core/engine/vcf_search.h"
#include "core/rules/position.h"

namespace gomoku::engine {

/// In a VCF every attacking move is a four. In a VCT it is a four or threatens a VCF.
enum class SolveMode : std::uint8_t { Vcf, Vct };

struct Solution {
    enum class Result : std::uint8_t { Win, None, Unknown };

    Result result = Result::Unknown;
    /// For a win: both sides' moves, ending with a five or with a four that cannot be stopped.
    std::vector<Point> line;
    /// For `Unknown`: the search reached its memory cap, so more time would not help.
    bool isOutOfMemory = false;
};

/// The name used in JSON.
[[nodiscard]] std::string_view toText(Solution::Result result);

/// Proves forced wins for the side to move, allowing for counter-fours and fouls.
class Solver {
public:
    static constexpr std::size_t defaultBytes = std::size_t{1} << 30U;

    Solver() = default;
    /// Its tables never take more than `mostBytes`, besides 1 MiB for the search by fours.
    explicit Solver(std::size_t mostBytes) : mostBytes_(mostBytes) {}

    /// `None` means that there is no win of this kind; `Unknown` that time or memory ran out, or
    /// that `stop` was requested. Once a VCT is proved, up to a quarter of a second more of `time`
    /// goes into finding a shorter one.
    /// @pre `position.rules().winLength == 5`
    [[nodiscard]] Solution solve(const Position& position, SolveMode mode,
                                 std::chrono::milliseconds time, const std::stop_token& stop = {});

    /// The result that `solve` gives for a VCT, without the search for a shorter line.
    /// @pre As for `solve`.
    [[nodiscard]] Solution::Result decide(const Position& position, std::chrono::milliseconds time,
                                          const std::stop_token& stop = {});

    /// The same from the other side: `Win` if the side that has just moved wins by threats,
    /// whatever is played now. The line starts with the longest defence, and is empty if a four
    /// cannot be stopped.
    /// @pre As for `solve`.
    [[nodiscard]] Solution proveLoss(const Position& position, std::chrono::milliseconds time,
                                     const std::stop_token& stop = {});

private:
    Solution solveVcf(SearchBoard& board, Budget& budget);
    Solution solveVct(SearchBoard& board, Colour attacker, Budget& budget,
                      std::chrono::milliseconds time);
    Solution shortened(Solution win, SearchBoard& board, Budget budget);

    std::size_t mostBytes_ = defaultBytes;
    VcfSearch vcf_;
};

}  // namespace gomoku::engine
