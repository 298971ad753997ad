#include "core/engine/solver.h"

#include <gtest/gtest.h>

#include "core/engine/short_win_search.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using namespace engine;
using Result = Solution::Result;

constexpr std::chrono::minutes ample{2};

Result solve(const std::string& black, const std::string& white, SolveMode mode) {
    return Solver().solve(Position({}, boardWith(black, white), Colour::Black), mode, ample).result;
}

TEST(Solver, ADoubleThreeWinsByThreatsButNotByFours) {
    EXPECT_EQ(solve("f8 g8 h9 h10", "a1", SolveMode::Vcf), Result::None);
    EXPECT_EQ(solve("f8 g8 h9 h10", "a1", SolveMode::Vct), Result::Win);
    EXPECT_EQ(solve("h8", "h9", SolveMode::Vct), Result::None);
}

TEST(Solver, ABlockThatMakesAFourSpoilsAFourThree) {
    EXPECT_EQ(solve("e8 f8 g8 h9 h10", "d8", SolveMode::Vcf), Result::Win);
    EXPECT_EQ(solve("e8 f8 g8 h9 h10", "d8 i5 i6 i7", SolveMode::Vcf), Result::None);
}

TEST(Solver, SaysUnknownAndWhyAtItsMemoryCap) {
    const Solution solution = Solver(1U << 16U).solve(after("h8 a1 i8 a15"), SolveMode::Vct, ample);
    EXPECT_EQ(solution.result, Result::Unknown);
    EXPECT_TRUE(solution.isOutOfMemory);
}

TEST(Solver, TheSearchForShortWinsKeepsToItsMemoryCapAndFindsTheSameLength) {
    constexpr std::size_t cap = 10 * bytesPerMapEntry;
    const auto search = [](std::size_t mostBytes) {
        SearchBoard board(Position({}, boardWith("h8 i8 h9 i9", "a1"), Colour::Black));
        VcfSearch fours;
        Budget budget = Budget::ofTime(ample);
        ShortWinSearch shortWins(board, Colour::Black, fours, budget, mostBytes);
        const std::size_t length = shortWins.shortestLine(4).value().size();
        return std::pair(length, shortWins.bytesUsed());
    };
    const auto [length, bytes] = search(Solver::defaultBytes);
    ASSERT_GT(bytes, cap);
    const auto [cappedLength, cappedBytes] = search(cap);
    EXPECT_LE(cappedBytes, cap);
    EXPECT_EQ(cappedLength, length);
}

TEST(Solver, SaysUnknownWhenItsNodesRunOutOrItTriedOnlyLikelyAttacks) {
    SearchBoard open(after("h8 h9 i9 g7 i7 i8 g9 j6 j10"));
    EXPECT_EQ(Solver().findVct(open, open.turn(), Budget::ofNodes(1)).result, Result::Unknown);
    SearchBoard bare(after("h8 h9"));
    const Budget budget = Budget::ofNodes(100'000);
    EXPECT_EQ(Solver().findVct(bare, bare.turn(), budget).result, Result::None);
    EXPECT_EQ(Solver().findVct(bare, bare.turn(), budget, VctSearch::Breadth::Likely).result,
              Result::Unknown);
}

TEST(Solver, SaysUnknownWhenItIsStopped) {
    std::stop_source stop;
    stop.request_stop();
    const Position position = after("h8 h9 i9 g7 i7 i8 g9 j6 j10");
    EXPECT_EQ(Solver().solve(position, SolveMode::Vct, ample, stop.get_token()).result,
              Result::Unknown);
}

/// Every position that one legal stone leads to.
std::vector<Position> successors(const Position& position) {
    std::vector<Position> all;
    for (const Point point : position.rules().size.points()) {
        if (Position next = position; next.play(Action::place(position.turn(), point)))
            all.push_back(next);
    }
    return all;
}

bool canMakeFive(const Position& position, Colour colour) {
    Board board = position.board();
    for (const Point point : board.size().points()) {
        if (!board.isEmpty(point)) continue;
        board.set(point, colour);
        if (!winsThrough(board, point, position.rules()).empty()) return true;
        board.set(point, std::nullopt);
    }
    return false;
}

/// The definition, written with `Position` alone.
bool winsByFours(const Position& position) {
    const Colour attacker = position.turn();
    if (position.isOver()) return false;
    if (canMakeFive(position, attacker)) return true;
    return std::ranges::any_of(successors(position), [&](const Position& four) {
        return canMakeFive(four, attacker) && std::ranges::all_of(successors(four), winsByFours);
    });
}

void expectLineWins(Position position, const std::vector<Point>& line) {
    const Colour attacker = position.turn();
    for (const Point point : line)
        ASSERT_TRUE(position.play(Action::place(position.turn(), point))) << toText(line);
    ASSERT_EQ(line.size() % 2, 1U);
    EXPECT_TRUE(!position.isOver() || position.outcome()->winner == attacker);
    for (const Position& next : successors(position))
        EXPECT_TRUE(!next.isOver() && canMakeFive(next, attacker));
}

TEST(Solver, FindsAWinByFoursExactlyWhenThereIsOne) {
    Random random(1);
    Solver solver;
    int wins = 0;
    for (int round = 0; round < 300; ++round) {
        const Position position = randomPosition(
            {.size = {7, 7}, .winRule = winRules.at(round % 5)}, random.between(10, 20), random);
        const Solution solution = solver.solve(position, SolveMode::Vcf, ample);
        ASSERT_EQ(solution.result, winsByFours(position) ? Result::Win : Result::None) << round;
        if (solution.result == Result::Win) expectLineWins(position, solution.line);
        wins += solution.line.size() > 1 ? 1 : 0;
    }
    EXPECT_GT(wins, 5) << "wins of several fours must be among them";
}

TEST(Solver, AWinByThreatsHoldsAgainstEveryDefence) {
    Random random(2);
    Solver solver;
    int checked = 0;
    for (int round = 0; round < 400; ++round) {
        Position position = randomPosition({.size = {9, 9}, .winRule = winRules.at(round % 5)},
                                           random.between(12, 24), random);
        if (solver.solve(position, SolveMode::Vcf, ample).result == Result::Win) continue;
        SearchBoard board(position);
        const Solution solution = solver.findVct(board, board.turn(), Budget::ofNodes(5000));
        if (solution.result != Result::Win) continue;
        expectLineWins(position, solution.line);
        position.force(Action::place(position.turn(), solution.line.front()));
        for (const Position& defended : successors(position)) {
            ASSERT_EQ(solver.solve(defended, SolveMode::Vct, ample).result, Result::Win)
                << round << ' ' << *defended.lastStone();
        }
        ++checked;
    }
    EXPECT_GT(checked, 10);
}

TEST(Solver, PrefersAShortWinByThreatsToALongOneByFours) {
    const Position position({}, boardWith("b1 c1 d1 e2 e3 f5 g6 k11 l11 m12 m13", "a1 e6 i8"),
                            Colour::Black);
    const Solution byFours = Solver().solve(position, SolveMode::Vcf, ample);
    const Solution byThreats = Solver().solve(position, SolveMode::Vct, ample);
    EXPECT_GT(byFours.line.size(), 3U);
    EXPECT_EQ(byThreats.line.size(), 3U);
    expectLineWins(position, byThreats.line);
}

TEST(Solver, LeavesOutFoursThatOnlyPutOffTheEnd) {
    const Position position({}, boardWith("f8 g8 h9 h10 a1 o15", "b1 c1 d1 l15 m15 n15"),
                            Colour::Black);
    const Solution solution = Solver().solve(position, SolveMode::Vct, ample);
    EXPECT_EQ(solution.line.size(), 3U);
    expectLineWins(position, solution.line);
}

}  // namespace
}  // namespace gomoku::test
