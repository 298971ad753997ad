#include <QMenu>
#include <QMessageBox>

#include <gmock/gmock.h>

#include "app/desktop/learn/puzzle_page.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

/// Black's I8 makes two open threes.
constexpr std::string_view doubleThree = "h8 h9 g8 g11 i9 j10 i10 f6";

void chooseRule(const LiveWindow& user, const QString& name) {
    auto* menu = user.window.findChild<QMenu*>("winRule");
    emit menu->aboutToShow();
    menu->findChild<QAction*>(name)->trigger();
}

TEST(RuleWindow, AnAssumedRuleIsShownAsSuchAndAskedForBeforeAVerdict) {
    for (const char* command :
         {"findWin", "bestMoves", "defences", "review", "playFromHere", "play", "markProblem"}) {
        LiveWindow user;
        user.open("study.txt", doubleThree);
        EXPECT_TRUE(user.shows("Freestyle (assumed)"));
        user.choose(command);
        ASSERT_NE(user.find<QMessageBox>(), nullptr) << command;
        user.clickButton("cancel");
        EXPECT_FALSE(user.action(command).isChecked()) << command;
        EXPECT_TRUE(user.controller->game().record().isRuleAssumed);
    }
}

TEST(RuleWindow, OneClickStatesTheRuleAndGoesOnAndTheNextRecordStartsWithIt) {
    LiveWindow user;
    user.open("study.txt", doubleThree);
    user.choose("findWin");
    user.clickButton("renju");
    EXPECT_EQ(user.controller->position().rules(), renju);
    EXPECT_TRUE(user.action("findWin").isChecked());
    EXPECT_FALSE(user.shows("(assumed)"));
    EXPECT_FALSE(user.controller->document().isEdited());

    user.open("next.sgf", "(;B[hh])");
    EXPECT_TRUE(user.shows("Renju (assumed)"));
    user.session.files().openPasted("h8 i9");
    AWAIT(user.mainLine() == "h8 i9");
    EXPECT_TRUE(user.shows("Renju (assumed)"));
}

TEST(RuleWindow, AnyRecordsRuleIsChangedAndUndone) {
    LiveWindow user;
    user.open("game.sgf", "(;RU[freestyle];B[hh]XREVIEW[0.5 0.5 best h8 - - -])");
    chooseRule(user, "renju");
    EXPECT_EQ(user.controller->position().rules(), renju);
    EXPECT_EQ(user.controller->game().notes().review, "")
        << "it was a verdict under the other rule";
    user.choose("undo");
    EXPECT_EQ(user.controller->position().rules().winRule, WinRule::Freestyle);
    EXPECT_NE(user.controller->game().notes().review, "");
}

TEST(RuleWindow, AnAnalysisEndsWithTheRuleThatItRestedOn) {
    LiveWindow user;
    user.open("study.txt", doubleThree);
    user.choose("findWin");
    user.clickButton("freestyle");
    user.awaitText("I8");
    chooseRule(user, "renju");
    EXPECT_FALSE(user.action("findWin").isChecked());
    user.choose("undo");
    user.choose("bestMoves");
    user.choose("undo");
    EXPECT_TRUE(user.controller->game().record().isRuleAssumed);
    EXPECT_FALSE(user.action("bestMoves").isChecked());
}

TEST(RuleWindow, AnEndThatDependsOnTheRuleIsNotAnnouncedUnderAnAssumedOne) {
    LiveWindow user;
    user.open("six.txt", "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8");
    EXPECT_EQ(user.get<QLabel>("standing").text(), "Move 11");
    user.clickButton("renju");
    EXPECT_EQ(user.controller->position().outcome().value().winner, Colour::White);
}

TEST(RuleWindow, PuzzlesThatStateNoRuleAreSetUnderTheOneThatIsChosen) {
    LiveWindow user;
    user.choose("openPuzzles");
    user.chooseFile(user.scratch.write("puzzle.txt", "h8 a1 h9 a3 h10 a5"));
    AWAIT(user.find<QMessageBox>() != nullptr);
    user.clickButton("renju");
    AWAIT(user.picture().board == after("h8 a1 h9 a3 h10 a5").board());
    EXPECT_EQ(user.window.findChild<PuzzlePage*>()->controller().game().rules(), renju);
}

TEST(RuleWindow, AnAssumedRuleIsStillAssumedAfterARestart) {
    const auto home = std::make_shared<Scratch>();
    {
        LiveWindow user({}, {}, {}, home);
        user.settings.setStudyRule(WinRule::Renju);
        user.open("study.txt", doubleThree);
        user.click("a1");
    }
    const LiveWindow user({}, {}, {}, home);
    EXPECT_TRUE(user.shows("Renju (assumed)"));
}

}  // namespace
}  // namespace gomoku::test
