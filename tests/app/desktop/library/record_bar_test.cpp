#include <QTabBar>

#include <gmock/gmock.h>

#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

void clickTab(const LiveWindow& user, int index) {
    QCoreApplication::processEvents();
    auto& tabs = user.get<QTabBar>("records");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
}

TEST(RecordBar, TheBarIsHiddenWhileOnlyOneRecordIsOpen) {
    LiveWindow user;
    user.click("h8 h9");
    user.choose("study");
    user.workspace.newGame({});
    user.click("h8");
    EXPECT_EQ(user.find("records"), nullptr);
}

TEST(RecordBar, ATabOrPlayReturnsToTheGame) {
    LiveWindow user;
    user.click("h8 h9");
    user.open("a&b.sgf", "(;;B[aa])");
    EXPECT_EQ(user.get<QTabBar>("records").tabText(1), "a&&b.sgf");
    clickTab(user, 0);
    LiveWindow::type("h10\n");
    LiveWindow::press(Qt::Key_Tab, Qt::ControlModifier);
    EXPECT_EQ(user.mainLine(), "a15");
    user.choose("play");
    EXPECT_EQ(user.mainLine(), "h8 h9 h10");
    user.choose("puzzles");
    EXPECT_EQ(user.find("records"), nullptr);
}

TEST(RecordBar, OpeningAFileThatIsAlreadyOpenShowsItsTab) {
    LiveWindow user;
    user.open("one.sgf", "(;;B[aa])");
    user.choose("puzzles");
    user.open("one.sgf", "(;;B[aa])");
    EXPECT_EQ(user.picture().board, boardWith("a15"));
}

TEST(RecordBar, ClosingAsksAboutUnsavedEdits) {
    LiveWindow user;
    user.open("one.sgf", "(;;B[aa])");
    user.click("h8");
    user.open("two.sgf", "(;;B[bb])");
    user.click("j10");
    QTest::mouseClick(user.get<QTabBar>("records").tabButton(0, QTabBar::RightSide),
                      Qt::LeftButton);
    user.clickButton("saveAndClose");
    AWAIT(user.find("records") == nullptr);
    EXPECT_EQ(mainLineOf(readOne(user.scratch.read("one.sgf"))), "a15 h8");

    user.choose("closeRecord");
    user.clickButton("cancel");
    EXPECT_EQ(user.mainLine(), "b14 j10");
    user.choose("closeRecord");
    user.clickButton("closeUnsaved");
    user.session.flush();
    EXPECT_EQ(user.mainLine(), "");
    EXPECT_EQ(user.scratch.read("two.sgf"), "(;;B[bb])");
    EXPECT_THAT(user.scratch.history(), testing::Contains("b14 j10"));
}

TEST(RecordBar, ACancelledSaveDoesNotMakeTheNextOneCloseTheTab) {
    LiveWindow user;
    user.open("moves.txt", "h8");
    user.click("h9");
    user.choose("closeRecord");
    user.clickButton("saveAndClose");
    user.get<QFileDialog>({}).reject();
    user.choose("save");
    user.chooseFile("saved.sgf");
    user.awaitText("Saved as");
    QCoreApplication::processEvents();
    EXPECT_EQ(user.mainLine(), "h8 h9");
}

TEST(RecordBar, ANewLibraryStartsEmptyInStudy) {
    LiveWindow user;
    user.click("h8");
    user.choose("newRecord");
    user.clickButton("ok");
    EXPECT_EQ(user.controller->game().rules(), renju);
    EXPECT_EQ(user.controller->mode(), Mode::Study);
    EXPECT_EQ(user.mainLine(), "");
    EXPECT_EQ(user.get<QTabBar>("records").count(), 2);
}

TEST(RecordBar, EscapeCancelsOpeningEvenDuringAnAnalysis) {
    LiveWindow user;
    user.open("one.sgf", "(;;B[hh])");
    user.choose("defences");
    user.session.files().open({user.scratch.write("two.sgf", "(;;B[bb])")});
    LiveWindow::press(Qt::Key_Escape);
    EXPECT_FALSE(user.session.files().isLoading());
    EXPECT_EQ(user.mainLine(), "h8");
}

}  // namespace
}  // namespace gomoku::test
