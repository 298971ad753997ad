#include <gtest/gtest.h>

#include "app/control/base/text.h"
#include "app/control/learn/course.h"
#include "app/control/learn/puzzle_book.h"
#include "app/desktop/coach/coach.h"
#include "app/desktop/coach/review_panel.h"
#include "app/desktop/learn/puzzle_page.h"
#include "tests/support/computer.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

using Switch = Settings::Switch;

class CoachWindow : public testing::Test {
protected:
    CoachWindow() { user.settings.setOn(Switch::Animation, false); }

    void review(const std::string& moves) {
        user.click(moves);
        user.choose("review");
        AWAIT(user.find<ChanceGraph>("chanceGraph") != nullptr);
    }
    [[nodiscard]] const BoardPicture::Advice& advice() const { return user.picture().advice; }

    LiveWindow user;
};

TEST_F(CoachWindow, ALostGameLeadsToItsTurningPointWhyAndAnotherTry) {
    user.click("h8 c3 h10 d3 k8 e3 a15 f3 g3 b3");
    user.choose("review");
    user.awaitText("7. A15 · Blunder · Turning point");
    EXPECT_TRUE(user.shows("White had an open three (C3 D3 E3), and it was not blocked."));
    EXPECT_TRUE(user.shows("For Black to work on: block an open three at once"));
    EXPECT_TRUE(user.shows("Well done"));
    EXPECT_EQ(advice().badMove, at("a15"));
    EXPECT_EQ(advice().threatRows, std::vector<Row>{points("c3 d3 e3")});
    EXPECT_TRUE(advice().badges.back().isBest);
    user.clickButton("showWhy");
    EXPECT_EQ(advice().ghostStones.at(0).colour, Colour::White);
    LiveWindow::press(Qt::Key_Escape);
    EXPECT_TRUE(advice().ghostStones.empty());

    user.clickButton("tryAgain");
    EXPECT_EQ(user.picture().board.stoneCount(), 6);
    user.click("f3");
    AWAIT(user.picture().board.stoneCount() == 8);
    LiveWindow::press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(user.picture().board.stoneCount(), 6);
    user.clickButton("backToReview");
    EXPECT_EQ(user.mainLine(), "h8 c3 h10 d3 k8 e3 a15 f3 g3 b3");

    auto* graph = user.find<ChanceGraph>("chanceGraph");
    QTest::mouseClick(graph, Qt::LeftButton, {}, graph->positionOf(2).toPoint());
    EXPECT_EQ(user.controller->position().moveCount(), 3);
    ASSERT_TRUE(user.session.flush());
    EXPECT_NE(user.scratch.read("data/current.sgf").find("XREVIEW"), std::string::npos);
}

TEST_F(CoachWindow, TheGuidedReviewShowsOneMistakeAtATimeAndEndsWithWhatToDo) {
    user.click("h8 c3 h10 d3 k8 e3 a15 f3 g3 b3");
    user.clickButton("reviewGame");
    user.awaitText("A three got through");
    EXPECT_TRUE(user.shows("The main mistake · move 7"));
    EXPECT_TRUE(
        user.shows("White had an open three, and you did not block it: the place to play was"));
    EXPECT_EQ(advice().badMove, at("a15"));
    EXPECT_EQ(user.controller->mode(), Mode::Play);
    user.click("o1");
    EXPECT_EQ(user.picture().board.stoneCount(), 7) << "the board is only to look at";

    user.clickButton("showWhy");
    EXPECT_TRUE(user.shows("White makes an open four"));
    user.clickButton("lineClose");
    user.clickButton("tryAgain");
    EXPECT_EQ(user.picture().board.stoneCount(), 6);
    user.clickButton("backToReview");
    EXPECT_EQ(advice().badMove, at("a15"));

    while (user.find("nextStep") != nullptr) user.clickButton("nextStep");
    EXPECT_TRUE(user.shows("The move to remember is move 7."));
    EXPECT_TRUE(user.shows("For you to work on: block an open three at once"));
    EXPECT_NE(user.find("takeLesson"), nullptr);
    user.awaitText("added to My mistakes");
    user.clickButton("dismiss");
    user.clickButton("doPuzzles");
    user.awaitText("From move 7 of Black against White");

    user.choose("guidedReview");
    EXPECT_TRUE(user.shows("A three got through")) << "a reviewed game is not reviewed again";
    user.clickButton("openInStudy");
    EXPECT_TRUE(user.shows("7. A15 · Blunder"));
    EXPECT_EQ(user.mainLine(), "h8 c3 h10 d3 k8 e3 a15 f3 g3 b3");
}

TEST_F(CoachWindow, AnyBlockThatSavesALostGameIsRightThoughAnotherIsBetter) {
    user.click("h8 i7 h7 g8 g9 h6 j6 g5 h9 f4 h10 e3");
    user.clickButton("reviewGame");
    user.awaitText("The main mistake · move 9");
    user.clickButton("tryAgain");
    user.click("f4");
    user.awaitText("F4 holds up");
    EXPECT_TRUE(user.shows("J8 is better still"));
}

TEST_F(CoachWindow, AnEarlierGameIsReviewedByTheCoachAndLeavesNoTabBehind) {
    user.click("h8 c3 h10 d3 k8 e3 a15 f3 g3 b3");
    user.clickButton("playAgain");
    user.click("a1");
    AWAIT(user.scratch.history().size() == 1);
    user.choose("today");
    user.awaitAndClick("allGames");
    AWAIT(user.get("reviewEarlier").isEnabled());
    user.clickButton("reviewEarlier");
    user.awaitText("A three got through");
    user.choose("leaveReview");
    AWAIT(user.workspace.tabs().size() == 1);
    EXPECT_EQ(user.mainLine(), "a1");
}

TEST_F(CoachWindow, ANewcomerFindsTheCourseAndAfterALossItsLesson) {
    user.clickButton("startCourse");
    EXPECT_TRUE(user.shows(Course::titleOf("five")));
    user.choose("play");
    review("h8 c3 h10 d3 k8 e3 a15 f3 g3 b3");
    user.clickButton("takeLesson");
    EXPECT_TRUE(user.shows(Course::titleOf("block-three")));
    user.choose("play");
    EXPECT_EQ(user.find("startCourse"), nullptr);
}

TEST_F(CoachWindow, EveryHabitHasItsLesson) {
    for (int habit = 0; habit <= static_cast<int>(coach::Habit::Build); ++habit) {
        const QString id = toQString(coach::lessonFor(static_cast<coach::Habit>(habit)));
        EXPECT_FALSE(Course::titleOf(id).isEmpty()) << habit;
    }
}

TEST_F(CoachWindow, ShowWhyStepsToTheFiveAndBackWithoutTouchingTheGame) {
    review("h8 c3 h10 d3 k8 e3 a15 f3 g3 b3");
    user.clickButton("showWhy");
    EXPECT_TRUE(user.shows("White makes an open four"));
    user.clickButton("lineNext");
    EXPECT_TRUE(user.shows("Black can block only one end."));
    LiveWindow::press(Qt::Key_Right);
    EXPECT_TRUE(user.shows("Five in a row: White wins."));
    EXPECT_EQ(user.picture().winningRows.at(0).size(), 5U);
    user.clickButton("lineBack");
    EXPECT_EQ(advice().ghostStones.size(), 2U);

    user.click("o1");
    EXPECT_EQ(user.find("lineCard"), nullptr);
    EXPECT_EQ(user.controller->position().moveCount(), 7);
}

TEST_F(CoachWindow, TheGraphMakesWayForTheVerdictInALowWindow) {
    review("h8 g8 i8 c3 j8 d3 k8 e3 o15 l8 a1 f3 g3 b3");
    user.controller->goTo(user.controller->game().line().at(9));
    const auto topOf = [&](const char* name) {
        return user.get(name).mapTo(&user.window, QPoint()).y();
    };
    user.window.resize(1024, 640);
    AWAIT(topOf("tryAgain") < topOf("chanceGraph"));
    user.window.resize(1600, 1000);
    AWAIT(topOf("tryAgain") > topOf("chanceGraph"));
    EXPECT_EQ(user.get("tryAgain").visibleRegion(), user.get("tryAgain").rect());
}

TEST_F(CoachWindow, TryAgainEndsWithAVerdict) {
    review("h8 g8 i8 c3 j8 d3 k8 e3 o15 l8 a1 f3 g3 b3");
    user.controller->goTo(user.controller->game().line().at(9));
    user.clickButton("tryAgain");
    user.click("o1");
    user.awaitText("Not yet: O1");
    EXPECT_TRUE(user.shows("Black missed a win by five in a row at L8."));
    user.clickButton("startOver");
    user.click("l8");
    user.awaitText("You got it right this time.");
}

TEST_F(CoachWindow, AnotherTryInALostPositionSaysSoTakesTheBetterMoveAndLeadsBack) {
    review("h8 j10 i9 h10 g9 k9 f6 k8 c3 i10 f8 k10 g8 g10");
    user.controller->goTo(user.controller->game().line().at(11));
    EXPECT_TRUE(
        user.shows("K10 would have held out longer. The game could still be saved at move 9."));
    user.clickButton("tryAgain");
    EXPECT_TRUE(user.shows("Black was already lost against best play."));
    user.click("k10");
    user.awaitText("Right: K10 keeps the game going");
    user.clickButton("lastChance");
    EXPECT_EQ(user.picture().board.stoneCount(), 8);
    EXPECT_TRUE(user.shows("Find a better move than C3."));
}

TEST_F(CoachWindow, AWinTurnedIntoALossShowsTheLossToo) {
    review("h8 g8 i8 c3 j8 d3 k8 e3 o15 f3 o1");
    user.controller->goTo(user.controller->game().line().at(11));
    EXPECT_TRUE(
        user.shows("Black missed a win by five in a row at L8. Worse, it lets White win by five"));
    user.clickButton("showLoss");
    EXPECT_EQ(advice().ghostStones.at(0).colour, Colour::White);
}

TEST_F(CoachWindow, ALossWarningIsHiddenWhenItsSideMovesAgain) {
    user.click("f8 a1 g8 a15 h8");
    user.toggleSetting("warnOfLoss");
    user.click("o1");
    user.awaitText("O1 loses by force");
    user.click("i8 o3");
    EXPECT_FALSE(user.shows("loses by force"));
}

TEST_F(CoachWindow, AHintSaysWhatThenWhereThenTheMove) {
    user.click("h8 g8 i8 a1 j8 a15 k8");
    user.choose("hint");
    user.awaitText("Black has a four. Find it, and block it.");
    EXPECT_FALSE(user.picture().hint);
    EXPECT_TRUE(advice().threatRows.empty());
    user.choose("hint");
    EXPECT_FALSE(user.picture().hint);
    EXPECT_EQ(advice().threatRows, std::vector<Row>{points("h8 i8 j8 k8")});
    user.clickButton("nextHint");
    EXPECT_EQ(user.picture().hint, at("l8"));
    EXPECT_TRUE(user.shows("L8 blocks a four."));
    user.click("l8");
    EXPECT_EQ(user.find("hintCard"), nullptr);
}

TEST_F(CoachWindow, InALostPositionTheHintSaysSoAndShowsWhy) {
    user.click("h8 a1 i8 o1 j8 a15 k8");
    user.choose("hint");
    user.awaitText("This position is lost against best play");
    user.clickButton("nextHint");
    user.clickButton("nextHint");
    user.clickButton("showWhy");
    user.clickButton("lineNext");
    EXPECT_TRUE(user.shows("Five in a row: Black wins."));
}

TEST_F(CoachWindow, AReviewCanBeCancelledAndNeverLandsOnAnotherGame) {
    user.click("h8 h9 h10");
    user.choose("review");
    user.clickButton("cancelReview");
    user.choose("review");
    user.workspace.newGame({});
    EXPECT_FALSE(user.window.findChild<Coach*>()->reviewer().isRunning());
    EXPECT_FALSE(user.action("review").isEnabled());
}

TEST_F(CoachWindow, AMissedWinBecomesOneOfMyMistakes) {
    review("h8 g8 i8 c3 j8 d3 k8 e3 o15 l8");
    user.awaitText("added to My mistakes");
    user.window.findChild<PuzzlePage*>()->showSet(PuzzleSet::Mistakes);
    user.awaitText("Your move");
    EXPECT_FALSE(PuzzleBook(user.scratch.folders()).puzzles(PuzzleSet::Mistakes).empty());
}

TEST_F(CoachWindow, AMoveMadeAfterTheReviewLeavesTheFinishedGameAsItWas) {
    review("h8 c3 h10 d3 k8 e3 a15 f3 g3 b3");
    user.choose("play");
    EXPECT_EQ(user.picture().lastStone, at("b3"));
    user.controller->step(-3);
    EXPECT_NE(user.find("backToGame"), nullptr);
    user.click("o1");
    EXPECT_EQ(user.picture().lastStone, at("o1"));
    EXPECT_EQ(user.mainLine(), "h8 c3 h10 d3 k8 e3 a15 f3 g3 b3");
    EXPECT_EQ(user.controller->game().info().result, StatedResult{Colour::White});
}

TEST_F(CoachWindow, HelpWhilePlayingIsOffUntilAskedFor) {
    user.click("f8 a1 g8 a15 h8");
    EXPECT_TRUE(advice().threatRows.empty());
    user.toggleSetting("markThreats");
    user.toggleSetting("warnOfLoss");
    EXPECT_EQ(advice().threatRows, std::vector<Row>{points("f8 g8 h8")});
    user.choose("hint");
    user.awaitText("Black has an open three");
    user.click("o1");
    user.awaitText("O1 loses by force");
    user.click("i8");
    user.clickButton("takeItBack");
    EXPECT_EQ(user.controller->position().moveCount(), 5);
    EXPECT_FALSE(user.shows("loses by force"));
}

TEST_F(CoachWindow, TheComputerRepliesOnlyOnceAWarningIsAnswered) {
    user.click("h8 c3 c12 d3 m12 e3");
    user.toggleSetting("warnOfLoss");
    user.controller->setPlayer(Seat::Second, Player{1});
    user.click("o15");
    user.awaitText("O15 loses by force");
    waitForSearch(*user.controller);
    QCoreApplication::processEvents();
    EXPECT_EQ(user.picture().lastStone, at("o15"));
    user.clickButton("takeItBack");
    EXPECT_EQ(user.controller->position().moveCount(), 6);

    user.click("o15");
    user.awaitText("O15 loses by force");
    user.clickButton("playOn");
    AWAIT(user.controller->position().moveCount() == 8);
}

TEST_F(CoachWindow, TheComputerRepliesToASoundMoveWithWarningsOn) {
    user.toggleSetting("warnOfLoss");
    user.controller->setPlayer(Seat::Second, Player{1});
    user.click("h8");
    AWAIT(user.controller->position().moveCount() == 2);
    EXPECT_FALSE(user.shows("loses by force"));
}

TEST_F(CoachWindow, ALossWarningIsHiddenWhenTheGameEnds) {
    user.click("f8 a1 g8 a15 h8");
    user.toggleSetting("warnOfLoss");
    user.click("o1");
    user.awaitText("O1 loses by force");
    user.click("i8 o3 j8");
    EXPECT_TRUE(user.shows("Black wins"));
    EXPECT_FALSE(user.shows("loses by force"));
}

}  // namespace
}  // namespace gomoku::test
