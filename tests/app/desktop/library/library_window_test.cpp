#include <QMenu>
#include <QTableView>
#include <QToolButton>

#include <gtest/gtest.h>

#include "app/control/explorer/attached_sources.h"
#include "tests/core/game/library/tree_text.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

class LibraryWindow : public testing::Test {
protected:
    /// The three lines reach one position: the second in another order, the third on a turned
    /// board.
    LibraryWindow() {
        user.open("library.sgf",
                  "(;;B[hh](;W[hg];B[ig]C[花月 is a WIN];W[gg];B[jf])(;W[gg];B[ig]TR[cc];W[hg])"
                  "(;W[ih];B[ii]C[a win, too];W[ig]))");
    }
    [[nodiscard]] std::string moves() const {
        return mainLineOf(Record::ofMoves({}, user.controller->game().history()));
    }
    void awaitMoves(const std::string& wanted, Here here = Here::current()) const {
        await("the moves " + wanted, [&] { return moves() == wanted; }, here);
    }

    LiveWindow user;
};

TEST_F(LibraryWindow, TranspositionsAreShownAndVisitedInTurn) {
    user.click("h8 h9 i9 g9");
    AWAIT(user.find("transpositions") != nullptr);
    auto& button = user.get<QToolButton>("transpositions");
    EXPECT_EQ(button.text(), "Also in 2 other lines");
    for (const char* line : {"h8 g9 i9 h9", "h8 i8 i7 i9", "h8 h9 i9 g9"}) {
        LiveWindow::press(Qt::Key_J, Qt::ControlModifier);
        EXPECT_EQ(moves(), line);
    }
    emit button.menu()->aboutToShow();
    EXPECT_EQ(button.menu()->actions().at(1)->text(), "H8 I8 I7 I9\trotated · ends there");
    button.menu()->actions().at(1)->trigger();
    user.choose("deleteBranch");
    user.controller->goTo(user.controller->game().tree().mainLine().at(4));
    EXPECT_EQ(button.text(), "Also in 1 other line");
    user.choose("next");
    EXPECT_EQ(user.find("transpositions"), nullptr);
}

TEST_F(LibraryWindow, CommentsAreSearchedAndTheTextIsOnlyText) {
    LiveWindow::press(Qt::Key_F, Qt::ControlModifier);
    LiveWindow::type("win\n");
    awaitMoves("h8 h9 i9");
    EXPECT_TRUE(user.shows("2 comments"));
    LiveWindow::type("\n");
    awaitMoves("h8 i8 i7");
    user.get<QLineEdit>("searchText").setText("w.n");
    user.awaitText("No comments found");
    user.get<QLineEdit>("searchText").setText("花月 ｉｓ");
    user.awaitText("1 comment");
    user.choose("previousComment");
    awaitMoves("h8 h9 i9");
    user.choose("nextComment");
    user.awaitText("No later comment has");
}

TEST_F(LibraryWindow, AFileOfPositionsCanBeSolvedFromItsList) {
    user.open("problems.sgf", "(;AB[aa][ba][ca][da]PL[B])(;AB[ab][bb][cb][db]PL[B])",
              WinRule::Freestyle);
    const BoardView* studyBoard = &user.board();
    user.clickButton("solveAsPuzzles");
    AWAIT(user.picture().board == boardWith("a15 b15 c15 d15"));
    EXPECT_NE(&user.board(), studyBoard);
}

TEST_F(LibraryWindow, KeysGoToTheNextForkMarkAndComment) {
    LiveWindow::press(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
    awaitMoves("h8");
    LiveWindow::press(Qt::Key_BracketRight, Qt::ControlModifier);
    awaitMoves("h8 g9 i9");
    LiveWindow::press(Qt::Key_F3);
    awaitMoves("h8 i8 i7");
    LiveWindow::press(Qt::Key_Left, Qt::ControlModifier | Qt::ShiftModifier);
    awaitMoves("h8");
}

TEST_F(LibraryWindow, LabelsAreTypedAndAPointAloneStillPlays) {
    LiveWindow::type("h8\nj10=win\nk11=\nl12=no");
    LiveWindow::press(Qt::Key_Escape);
    EXPECT_EQ(user.picture().marks, (std::vector<Mark>{{at("j10"), Mark::Kind::Label, "win"},
                                                       {at("k11"), Mark::Kind::Label, "A"}}));
    LiveWindow::type("\n");
    EXPECT_EQ(moves(), "h8");
    user.choose("letterMoves");
    EXPECT_EQ(user.picture().marks.back(), (Mark{at("i8"), Mark::Kind::Label, "D"}));
    for (int edit = 0; edit < 3; ++edit) user.choose("undo");
    EXPECT_FALSE(user.controller->document().isUnsaved());
    QTest::keyClicks(user.find("comment"), "a=b");
    EXPECT_EQ(user.controller->game().notes().comment, "a=b");
}

TEST_F(LibraryWindow, AHalfTypedLabelGoesIntoNoOtherRecord) {
    Workspace& records = user.workspace;
    user.workspace.newGame({});
    user.click("h8");
    const Workspace::Id game = records.front().id;
    const Workspace::Id library = records.tabs().front().id;
    user.open("other.sgf", "(;;B[aa])");
    for (const Workspace::Id next : {library, game}) {
        user.board().setFocus();
        LiveWindow::type("j10=no");
        ASSERT_NE(user.find("labelField"), nullptr);
        records.show(next);
        EXPECT_EQ(user.find("labelField"), nullptr);
        EXPECT_TRUE(user.controller->game().notes().marks.empty());
    }
}

TEST_F(LibraryWindow, ReorderingAndTurningGoByTheScreenAndAreUndone) {
    user.click("h8 g9");
    user.choose("variationUp");
    EXPECT_EQ(user.mainLine(), "h8 g9 i9 h9");
    user.choose("rotate");
    user.choose("shiftRight");
    awaitMoves("h9 g10");
    user.choose("mirrorSides");
    awaitMoves("h7 g6");
    for (int edit = 0; edit < 3; ++edit) user.choose("undo");
    EXPECT_FALSE(user.controller->document().isUnsaved());
}

TEST_F(LibraryWindow, ALibraryInUseIsOfferedThoughItIsNotOpen) {
    const Record other = readOne("h8 h9");
    const QString path = user.scratch.write(
        "other.lib", formats::writeRecords({&other, 1}, formats::Format::RenLib));
    AttachedSources(user.settings, {}, [](const QString& /*path*/) {
        return false;
    }).attach({path});
    auto* libraries = user.window.findChild<QMenu*>("mergeInto");
    emit libraries->aboutToShow();
    libraries->actions().front()->trigger();
    user.awaitText("6 new moves");
    EXPECT_EQ(user.session.files().source().value().path, path);
}

TEST_F(LibraryWindow, AGameIsMergedIntoAnOpenLibraryAndFilesIntoThat) {
    user.workspace.newGame({});
    user.click("h8 h7 g7 a1");
    auto* libraries = user.window.findChild<QMenu*>("mergeInto");
    emit libraries->aboutToShow();
    libraries->actions().front()->trigger();
    user.awaitText("1 new move");
    EXPECT_EQ(moves(), "h8 h9 i9 o15");

    user.scratch.write("more.txt", "h8 h9 i9 o15 o14 o13");
    user.choose("mergeFiles");
    user.chooseFile("more.txt");
    user.awaitText("2 new moves");
    user.choose("play");
    EXPECT_EQ(treeText(user.controller->game().tree()), "h8 h7 g7 a1");
}

}  // namespace
}  // namespace gomoku::test
