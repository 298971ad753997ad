#include "core/analysis/win_finder.h"

#include <algorithm>

namespace gomoku::analysis {
namespace {

using engine::Budget;
using engine::VctSearch;

/// Beyond this the search for the shortest win never ends in time.
constexpr int mostMovesOfShortWin = 12;
constexpr std::uint64_t firstSteps = 200'000;
constexpr std::uint64_t growth = 4;

int attackingMoves(const WinFinder::Start& fours) {
    return static_cast<int>(fours.size() + 1) / 2;
}

}  // namespace

// Of seven shares of the memory, each of the two proof-number searches gets two, two are left for
// one of them to move an array, and the search for short wins gets the last.
WinFinder::WinFinder(engine::SearchBoard& board, std::uint64_t mostSteps, std::size_t mostBytes,
                     std::stop_token stop)
    : board_(board),
      mostSteps_(mostSteps),
      bytesPerGraph_(mostBytes / 7 * 2),
      stop_(std::move(stop)),
      budget_(Budget::ofNodes(0, stop_)),
      shortWins_(board, board.turn(), vcf_, budget_, mostBytes / 7) {}

void WinFinder::allow(std::uint64_t steps) {
    budget_ = Budget::ofNodes(std::min(steps, mostSteps_), stop_);
}

/// Each search is quick where another is lost, so they take turns, with ever more steps.
std::optional<WinFinder::Start> WinFinder::find(std::uint64_t stepsToShorten) {
    wasExhaustive_ = false;
    wasOutOfMemory_ = false;
    for (std::uint64_t steps = firstSteps; !stop_.stop_requested(); steps *= growth) {
        std::optional<Start> fours = anyFours(steps);
        if (fours) fours = fewestFours(*fours, stepsToShorten);
        allow(steps == firstSteps ? stepsToShorten : std::max(stepsToShorten, steps / growth));
        const int mostMoves = fours ? attackingMoves(*fours) - 1 : mostMovesOfShortWin;
        if (auto start = shortWins_.quickestStart(std::min(mostMoves, mostMovesOfShortWin)))
            return start;
        if (fours) return fours;
        if (auto start = byProofNumbers(steps)) return start;
        if (wasExhaustive_ || wasOutOfMemory_ || steps >= mostSteps_) break;
    }
    return std::nullopt;
}

std::optional<WinFinder::Start> WinFinder::findByFours(std::uint64_t stepsToShorten) {
    const std::optional<Start> fours = anyFours(mostSteps_);
    return fours ? std::optional(fewestFours(*fours, stepsToShorten)) : std::nullopt;
}

std::optional<WinFinder::Start> WinFinder::anyFours(std::uint64_t steps) {
    allow(steps);
    const bool wins = vcf_.wins(board_, {.jumps = 0}, budget_) || vcf_.wins(board_, {}, budget_);
    return wins ? std::optional(vcf_.line()) : std::nullopt;
}

WinFinder::Start WinFinder::fewestFours(Start fours, std::uint64_t steps) {
    // Fours that build on each other are few, so those are tried to the end first.
    for (const int jumps : {0, engine::VcfSearch::Scope{}.jumps}) {
        allow(steps);
        for (int count = 1; count < attackingMoves(fours); ++count) {
            if (vcf_.wins(board_, {count, jumps}, budget_)) fours = vcf_.line();
        }
    }
    return fours;
}

std::optional<WinFinder::Start> WinFinder::byProofNumbers(std::uint64_t steps) {
    for (const auto breadth : {VctSearch::Breadth::Likely, VctSearch::Breadth::Complete}) {
        std::optional<VctSearch>& search =
            breadth == VctSearch::Breadth::Likely ? likelyThreats_ : allThreats_;
        const bool isFresh = !search;
        if (isFresh) search.emplace(board_, board_.turn(), vcf_, budget_, breadth, bytesPerGraph_);
        allow(steps);
        const std::optional<bool> wins = search->prove();
        // A search that was cut short has taken unfinished work for failures.
        if (!wins) {
            // One that earlier positions have filled gets another try, from empty, in the next
            // round.
            wasOutOfMemory_ = isFresh && search->isFull();
            search.reset();
            return std::nullopt;
        }
        if (!*wins) continue;
        allow(mostSteps_);
        Start start = search->winningStart();
        return start.empty() ? std::nullopt : std::optional(std::move(start));
    }
    wasExhaustive_ = true;
    return std::nullopt;
}

}  // namespace gomoku::analysis
