#include "core/engine/solver.h"

#include "core/engine/short_win_search.h"
#include "core/engine/vct_search.h"

namespace gomoku::engine {
namespace {

/// What Renju players call a win in three: the third move leaves an open four to come.
constexpr int movesOfWinInThree = 4;
/// Beyond this the search for the shortest win seldom ends in time.
constexpr int mostMovesOfShortWin = 7;
constexpr std::chrono::milliseconds timeToShorten{250};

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
    Budget budget(time, stop);
    if (mode == SolveMode::Vcf) return solveVcf(board, budget);
    Solution solution = solveVct(board, board.turn(), budget, time);
    if (solution.result != Solution::Result::Win) return solution;
    return shortened(std::move(solution), board, budget.within(timeToShorten));
}

Solution::Result Solver::decide(const Position& position, std::chrono::milliseconds time,
                                const std::stop_token& stop) {
    if (position.isOver()) return Solution::Result::None;
    SearchBoard board(position);
    Budget budget(time, stop);
    return solveVct(board, board.turn(), budget, time).result;
}

Solution Solver::proveLoss(const Position& position, std::chrono::milliseconds time,
                           const std::stop_token& stop) {
    if (position.isOver()) return {Solution::Result::None, {}};
    SearchBoard board(position);
    Budget budget(time, stop);
    return solveVct(board, opponent(board.turn()), budget, time);
}

Solution Solver::solveVcf(SearchBoard& board, Budget& budget) {
    // Short wins first, so that the line is the plain one; then ever more loosely connected ones.
    constexpr std::array<VcfSearch::Scope, 6> scopes{
        {{1, 0}, {2, 1}, {3, 1}, {5, 0}, {.jumps = 0}, {}}};
    for (const VcfSearch::Scope scope : scopes) {
        if (vcf_.wins(board, scope, budget)) return winBy(vcf_.line());
        if (vcf_.wasExhaustive()) return {Solution::Result::None, {}};
    }
    return {};
}

Solution Solver::solveVct(SearchBoard& board, Colour attacker, Budget& budget,
                          std::chrono::milliseconds time) {
    // A long win by fours alone would be slow to find as a win by threats.
    if (board.turn() == attacker && vcf_.wins(board, {.jumps = 0}, budget))
        return solveVcf(board, budget);

    // Proof numbers follow forcing moves, and can lose their way past a short win with a quiet one.
    Budget glance = budget.within(time / 4);
    const auto shortWin = ShortWinSearch(board, attacker, vcf_, glance, mostBytes_ / 4)
                              .shortestLine(movesOfWinInThree);
    if (shortWin) return winBy(*shortWin);

    for (const auto breadth : {VctSearch::Breadth::Likely, VctSearch::Breadth::Complete}) {
        VctSearch search(board, attacker, vcf_, budget, breadth, mostBytes_ / 2);
        const std::optional<bool> wins = search.prove();
        if (!wins) return {.isOutOfMemory = search.isFull()};
        if (!*wins) continue;
        // Reading out a finished proof must not be cut short.
        const Budget asGiven = budget;
        budget = Budget(std::chrono::hours(1), {});
        Solution win = winBy(search.winningLine());
        budget = asGiven;
        return win;
    }
    return {Solution::Result::None, {}};
}

Solution Solver::shortened(Solution win, SearchBoard& board, Budget budget) {
    const int moves = static_cast<int>(win.line.size() + 1) / 2;
    ShortWinSearch search(board, board.turn(), vcf_, budget, mostBytes_ / 4);
    const auto line = search.shortestLine(std::min(moves - 1, mostMovesOfShortWin));
    return line && line->size() < win.line.size() ? winBy(*line) : std::move(win);
}

}  // namespace gomoku::engine
