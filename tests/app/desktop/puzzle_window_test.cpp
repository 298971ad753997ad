#include <QComboBox>

#include <gtest/gtest.h>

#include "app/desktop/learn/puzzle_page.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

class PuzzleWindow : public testing::Test {
protected:
    [[nodiscard]] PuzzlePage& puzzlePage() const { return *user.window.findChild<PuzzlePage*>(); }
    [[nodiscard]] Attempt& attempt() const { return puzzlePage().attempt(); }

    void begin() const {
        user.choose("puzzles");
        user.awaitText("Your move");
    }

    void beginWith(const QString& name, std::string_view bytes) const {
        puzzlePage().trainer().openFile(
            {.path = user.scratch.write(name, bytes), .winRule = WinRule::Freestyle});
        AWAIT(puzzlePage().trainer().set() == PuzzleSet::File);
    }

    void play(const std::string& move) const {
        user.click(move);
        AWAIT(attempt().state() != Attempt::State::Judging);
    }

    void solve() const {
        while (attempt().state() == Attempt::State::Solving)
            play(toText(coach::solutionFrom(attempt().page().puzzle, attempt().position()).at(0)));
    }

    LiveWindow user;
};

TEST_F(PuzzleWindow, SolvingRaisesTheRatingOnABoardOfItsOwn) {
    user.click("a1");
    begin();
    EXPECT_TRUE(user.shows("Your rating: 700"));
    EXPECT_FALSE(user.action("undo").isEnabled());
    solve();
    EXPECT_TRUE(user.shows("Solved!"));
    EXPECT_TRUE(user.shows("(+"));
    EXPECT_TRUE(user.shows("Theme: "));
    EXPECT_GT(PuzzleBook(user.scratch.folders()).rating().value, 700);
    user.clickButton("goOn");
    EXPECT_TRUE(user.shows("Your move"));
    user.choose("play");
    EXPECT_EQ(user.picture().board.stoneCount(), 1);
    EXPECT_TRUE(user.action("undo").isEnabled());
}

TEST_F(PuzzleWindow, GivingUpPlaysTheSolutionAndThePuzzleComesBackTomorrow) {
    begin();
    puzzlePage().trainer().choose(PuzzleSet::Freestyle, coach::Motif::FourThree);
    user.clickButton("giveUp");
    user.awaitText("This puzzle comes back tomorrow.");
    EXPECT_EQ(user.picture().advice.ghostStones.at(0).point,
              attempt().page().puzzle.solution.front());
    user.clickButton("solveAgain");
    solve();
    EXPECT_TRUE(user.shows("Solved!"));
    EXPECT_EQ(PuzzleBook(user.scratch.folders()).solvedCount(PuzzleSet::Freestyle), 0);
}

TEST_F(PuzzleWindow, GivingUpADefenceRingsTheThreat) {
    begin();
    beginWith("hold.sgf", "(;GM[4]SZ[15]AB[hi][hg][ff]AW[gh][hh][ih]PL[B]XGOAL[defend];B[jh])");
    user.clickButton("giveUp");
    user.awaitText("J8 stops an open three.");
    EXPECT_EQ(user.picture().hint, at("j8"));
    EXPECT_EQ(user.picture().advice.threatRows, std::vector<Row>{points("g8 h8 i8")});
}

TEST_F(PuzzleWindow, RefutesAWrongMoveAndHintsInSteps) {
    begin();
    beginWith("题.txt", "(;GM[4]SZ[15]AB[aa][ba][ca][da]AW[ao][bo][co][do]PL[B])");
    play("h8");
    EXPECT_TRUE(user.shows("That loses"));
    user.choose("puzzleHint");
    user.awaitText("look for five");
    EXPECT_FALSE(user.picture().hint);
    user.clickButton("moreHelp");
    EXPECT_FALSE(user.picture().advice.threatRows.empty());
    user.clickButton("moreHelp");
    EXPECT_EQ(user.picture().hint, at("e15"));
    play("e15");
    EXPECT_TRUE(user.shows("Solved!"));
    EXPECT_TRUE(user.shows("Your rating: 700"));
}

TEST_F(PuzzleWindow, ADefenceGoesOnAfterAFourAndShowsItsThreat) {
    begin();
    beginWith("hold.sgf",
              "(;GM[4]SZ[15]AB[ao][bo][co][hi][hg][ff]AW[gh][hh][ih][oa]PL[B]XGOAL[defend])");
    EXPECT_TRUE(user.shows("You are Black: defend"));
    user.clickButton("giveUp");
    user.awaitText("The solution");
    user.clickButton("solveAgain");
    play("d1");
    EXPECT_TRUE(user.shows("There is still a threat to stop."));
    play("j8");
    EXPECT_TRUE(user.shows("Solved!"));
    user.clickButton("showThreat");
    user.awaitText("Step 1 of 3");
    EXPECT_EQ(user.picture().advice.ghostStones.at(0).colour, Colour::White);
}

TEST_F(PuzzleWindow, ASetOpensAsPuzzlesUnderItsOwnTitleAndLeavesTheGame) {
    user.open("game.sgf", "(;GM[4]SZ[15];B[ao])");
    user.open("题库.json", R"([["H8,1","A1,2","H9,1","A3,2","H10,1","A5,2"],["C3,1","O1,2"]])");
    user.awaitText("You are Black: play to win");
    EXPECT_EQ(user.picture().board.stoneCount(), 6);
    EXPECT_EQ(user.window.windowTitle(), "题库.json – Gomoku");
    puzzlePage().trainer().choose(PuzzleSet::Renju);
    EXPECT_EQ(user.window.windowTitle(), "Gomoku");
    user.choose("study");
    EXPECT_EQ(user.window.windowTitle(), "game.sgf – Gomoku");
    EXPECT_EQ(user.mainLine(), "a1");
}

TEST_F(PuzzleWindow, AFileThatCannotBeOpenedSaysSo) {
    begin();
    user.open("broken.sgf", "(;GM[4]B[");
    EXPECT_TRUE(user.shows("broken.sgf"));
    puzzlePage().trainer().openFile(
        {.path = user.scratch.write("won.txt", "a1 b1 a2 b2 a3 b3 a4 b4 a5"),
         .winRule = WinRule::Freestyle});
    user.awaitText("holds no unfinished position");
    EXPECT_EQ(attempt().state(), Attempt::State::Solving);
}

TEST_F(PuzzleWindow, APositionWithoutASolutionIsNeverSet) {
    begin();
    const std::string lost = "(;GM[4]SZ[15]AB[aa]AW[fh][gh][hh][ih]PL[B])";
    const std::string won = "(;GM[4]SZ[15]AW[aa]AB[fh][gh][hh]PL[B])";
    puzzlePage().trainer().openFile(
        {.path = user.scratch.write("lost.sgf", lost), .winRule = WinRule::Freestyle});
    user.awaitText("lost.sgf holds no puzzle");
    EXPECT_NE(puzzlePage().trainer().set(), PuzzleSet::File);

    beginWith("some.sgf",
              lost + won + "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15]AB[aa]AW[fh][gh][hh]PL[W])");
    EXPECT_EQ(puzzlePage().trainer().current().value().index, 1);
    user.choose("nextPuzzle");
    user.awaitText("You are White: play to win");
    EXPECT_EQ(puzzlePage().trainer().current().value().index, 3);
    puzzlePage().trainer().show(2);
    user.awaitText("No solution to puzzle 3 can be proved");
    EXPECT_EQ(puzzlePage().trainer().current().value().index, 3);
}

TEST_F(PuzzleWindow, TodaysPuzzleLeavesTheSetAndThemeThatWereChosen) {
    begin();
    puzzlePage().trainer().choose(PuzzleSet::Renju, coach::Motif::FoulTrap);
    user.clickButton("dailyPuzzle");
    EXPECT_TRUE(user.shows("Today's puzzle"));
    EXPECT_TRUE(user.get<QComboBox>("puzzleSets").currentText().startsWith("Freestyle"));
    EXPECT_EQ(user.get<QComboBox>("puzzleMotifs").currentText(), "All themes");
}

TEST_F(PuzzleWindow, AnEmptySetOfMistakesSaysHowToFillIt) {
    puzzlePage().showSet(PuzzleSet::Mistakes);
    user.awaitText("No puzzles here yet");
    user.click("h8");
    EXPECT_EQ(user.picture().board.stoneCount(), 0);
}

}  // namespace
}  // namespace gomoku::test
