#include "core/coach/mistakes.h"

#include <gtest/gtest.h>

#include "core/coach/grading.h"
#include "core/coach/puzzle_check.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

std::optional<coach::Puzzle> puzzleOfMove(const Position& position, const char* move) {
    coach::Judge judge({}, 3000);
    return coach::puzzleFrom(
        judge, {position, coach::grade(judge, position, position.actionAt(at(move))).verdict});
}

bool acceptsAsFirstMove(const coach::Puzzle& puzzle, const char* move) {
    coach::Judge judge;
    return coach::checkMove(judge, puzzle, puzzle.position, at(move)).isRight();
}

TEST(Mistakes, AMissedWinTakesEveryMoveThatWins) {
    const coach::Puzzle puzzle = puzzleOfMove(after("h8 c3 i8 d3 j8 e3"), "f3").value();
    EXPECT_EQ(puzzle.goal, coach::Goal::Win);
    EXPECT_EQ(puzzle.solution.size(), 1U);
    EXPECT_TRUE(acceptsAsFirstMove(puzzle, "g8"));
    EXPECT_TRUE(acceptsAsFirstMove(puzzle, "k8"));
    EXPECT_FALSE(acceptsAsFirstMove(puzzle, "a1"));
}

TEST(Mistakes, AMissedDefenceTakesEveryMoveThatHolds) {
    const coach::Puzzle puzzle = puzzleOfMove(after("h8 b1 h9 c1 j10 d1"), "o15").value();
    EXPECT_EQ(puzzle.goal, coach::Goal::Defend);
    EXPECT_EQ(puzzle.motif, coach::Motif::BlockThree);
    EXPECT_TRUE(acceptsAsFirstMove(puzzle, "e1"));
    EXPECT_TRUE(acceptsAsFirstMove(puzzle, "a1"));
    EXPECT_FALSE(acceptsAsFirstMove(puzzle, "o15"));
}

TEST(Mistakes, ThereIsNoPuzzleWhereNothingWouldHaveHeld) {
    EXPECT_FALSE(puzzleOfMove(after("h8 a1 i8 o1 j8 a15 k8"), "o15"));
}

}  // namespace
}  // namespace gomoku::test
