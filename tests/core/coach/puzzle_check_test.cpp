#include "core/coach/puzzle_check.h"

#include <gtest/gtest.h>

#include "core/coach/narration.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using coach::Feedback;
using coach::Goal;

coach::Puzzle puzzleWith(const char* black, const char* white, Colour turn, Goal goal,
                         const Rules& rules = {}) {
    return {.position = Position(rules, boardWith(black, white), turn), .goal = goal};
}

Feedback rulingOn(const coach::Puzzle& puzzle, const char* move, const char* movesBefore = "") {
    coach::Judge judge;
    return coach::checkMove(judge, puzzle, coach::withStones(puzzle.position, points(movesBefore)),
                            at(move));
}

TEST(PuzzleCheck, TakesAnyWinAndShowsHowAWrongMoveLoses) {
    coach::Puzzle puzzle = puzzleWith("g8 h8 i8", "c3 d3 e3", Colour::Black, Goal::Win);
    puzzle.solution = points("f8");
    EXPECT_EQ(rulingOn(puzzle, "f8").kind, Feedback::Kind::GoesOn);
    EXPECT_EQ(rulingOn(puzzle, "j8").kind, Feedback::Kind::GoesOn);
    EXPECT_EQ(rulingOn(puzzle, "k8", "j8 f8").kind, Feedback::Kind::Solves);

    const Feedback wrong = rulingOn(puzzle, "h9");
    EXPECT_EQ(wrong.kind, Feedback::Kind::Loses);
    const Position end = coach::withStones(coach::withStone(puzzle.position, at("h9")), wrong.line);
    EXPECT_EQ(end.outcome().value().winner, Colour::White);
}

TEST(PuzzleCheck, ProvesThatASpoiledWinIsGone) {
    const coach::Puzzle puzzle = puzzleWith("b1 c1 d1", "h8", Colour::Black, Goal::Win);
    const Feedback feedback = rulingOn(puzzle, "a1");
    EXPECT_EQ(feedback.kind, Feedback::Kind::LeavesNoWin);
    EXPECT_EQ(feedback.line, points("e1"));
}

TEST(PuzzleCheck, DoesNotTrustAStoredLineThatEndsInNoWin) {
    coach::Puzzle puzzle = puzzleWith("g8 h8 i8", "c3 d3 e3", Colour::Black, Goal::Win);
    puzzle.solution = points("h9 a1 a2");
    EXPECT_EQ(rulingOn(puzzle, "h9").kind, Feedback::Kind::Loses);
    EXPECT_EQ(coach::solutionFrom(puzzle, puzzle.position).size(), 3U);
    EXPECT_NE(coach::solutionFrom(puzzle, puzzle.position).front(), at("h9"));
}

TEST(PuzzleCheck, EndsAtAFoulTrap) {
    const coach::Puzzle puzzle =
        puzzleWith("m3 f8 g8 h9 h10", "l4 k5 j6 g11", Colour::White, Goal::Win, renju);
    EXPECT_EQ(rulingOn(puzzle, "i7").kind, Feedback::Kind::Solves);
}

TEST(PuzzleCheck, AcceptsAnyDefenceAndTreatsAFourAsADelay) {
    coach::Puzzle puzzle =
        puzzleWith("a1 b1 c1 h7 h9 f10", "g8 h8 i8 o15", Colour::Black, Goal::Defend);
    puzzle.solution = points("j8");
    EXPECT_EQ(coach::threatAgainst(puzzle.position).size(), 3U);
    EXPECT_EQ(rulingOn(puzzle, "j8").kind, Feedback::Kind::Solves);
    EXPECT_EQ(rulingOn(puzzle, "f8").kind, Feedback::Kind::Solves);
    EXPECT_EQ(rulingOn(puzzle, "e8").kind, Feedback::Kind::Loses);

    const Feedback four = rulingOn(puzzle, "d1");
    EXPECT_EQ(four.kind, Feedback::Kind::GoesOn);
    EXPECT_EQ(four.line, points("e1"));
    EXPECT_EQ(rulingOn(puzzle, "j8", "d1 e1").kind, Feedback::Kind::Solves);
}

std::optional<coach::Puzzle> provedForm(coach::Puzzle puzzle, const char* solution = "") {
    coach::Judge judge({}, 3000);
    puzzle.solution = points(solution);
    return coach::proved(judge, puzzle);
}

TEST(PuzzleCheck, ProvesASolutionOrReplacesIt) {
    const coach::Puzzle win = puzzleWith("g8 h8 i8", "c3 d3 e3", Colour::Black, Goal::Win);
    EXPECT_EQ(provedForm(win, "j8").value().solution, points("j8"));
    EXPECT_EQ(provedForm(win, "f8").value().solution, points("f8"));
    EXPECT_EQ(provedForm(win, "a1 a2 j8").value().solution.size(), 1U)
        << "it wins only with White's help";

    const coach::Puzzle defence = puzzleWith("h7 h9 f10", "g8 h8 i8", Colour::Black, Goal::Defend);
    EXPECT_EQ(provedForm(defence, "j8").value().solution, points("j8"));
    EXPECT_EQ(provedForm(defence, "f8").value().solution, points("f8"));
    const std::vector<Point> mended = provedForm(defence, "e8").value().solution;
    EXPECT_TRUE(mended == points("f8") || mended == points("j8"));
}

TEST(PuzzleCheck, APositionWithoutAWinBecomesADefenceOrIsRejected) {
    EXPECT_EQ(
        provedForm(puzzleWith("h7 h9 f10", "g8 h8 i8", Colour::Black, Goal::Win)).value().goal,
        Goal::Defend);
    EXPECT_FALSE(provedForm(puzzleWith("h8", "h9", Colour::Black, Goal::Win)));
    EXPECT_FALSE(provedForm(puzzleWith("a1", "f8 g8 h8 i8", Colour::Black, Goal::Defend), "j8"));
}

}  // namespace
}  // namespace gomoku::test
