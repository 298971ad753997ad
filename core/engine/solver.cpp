#include "core/engine/solver.h"

#include "core/engine/vct_search.h"

namespace gomoku::engine {
namespace {

Solution winBy(const std::vector<Cell>& line) {
    Solution solution{Solution::Result::Win, {}};
    for (const Cell cell : line) solution.line.push_back(toPoint(cell));
    return solution;
}

}  // namespace

std::string_view toText(Solution::Result result) {
    constexpr std::array<std::string_view, 3> names{"win", "none", "unknown"};
    return names[static_cast<std::size_t>(result)];
}

Solution Solver::solve(const Position& position, SolveMode mode, std::chrono::milliseconds time,
                       const std::stop_token& stop) {
    if (position.isOver()) return {Solution::Result::None, {}};
    SearchBoard board(position);
    Deadline deadline(time, stop);
    // A long win by fours alone would be slow to find as a win by threats.
    if (mode == SolveMode::Vcf || vcf_.wins(board, {.jumps = 0}, deadline)) return solveVcf(board, deadline);
    return solveVct(board, board.turn(), deadline);
}

Solution Solver::proveLoss(const Position& position, std::chrono::milliseconds time,
                           const std::stop_token& stop) {
    if (position.isOver()) return {Solution::Result::None, {}};
    SearchBoard board(position);
    Deadline deadline(time, stop);
    return solveVct(board, opponent(board.turn()), deadline);
}

Solution Solver::solveVcf(SearchBoard& board, Deadline& deadline) {
    // Short wins first, so that the line is the plain one; then ever more loosely connected ones.
    constexpr std::array<VcfSearch::Scope, 6> scopes{{{1, 0}, {2, 1}, {3, 1}, {5, 0}, {.jumps = 0}, {}}};
    for (const VcfSearch::Scope scope : scopes) {
        if (vcf_.wins(board, scope, deadline)) return winBy(vcf_.line());
        if (vcf_.wasExhaustive()) return {Solution::Result::None, {}};
    }
    return {};
}

Solution Solver::solveVct(SearchBoard& board, Colour attacker, Deadline& deadline) {
    for (const auto breadth : {VctSearch::Breadth::Likely, VctSearch::Breadth::Complete}) {
        VctSearch search(board, attacker, vcf_, deadline, breadth);
        const std::optional<bool> wins = search.prove();
        if (!wins) return {};
        if (!*wins) continue;
        // Reading out a finished proof must not be cut short.
        deadline = Deadline(std::chrono::hours(1), {});
        return winBy(search.winningLine());
    }
    return {Solution::Result::None, {}};
}

}  // namespace gomoku::engine
