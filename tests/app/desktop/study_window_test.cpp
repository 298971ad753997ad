#include <QLineEdit>
#include <QTabBar>
#include <QTextBlock>

#include <gtest/gtest.h>

#include "app/desktop/board/move_list.h"
#include "app/desktop/look/panels.h"
#include "app/desktop/study/record_panel.h"
#include "app/desktop/study/variation_tree.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

class StudyWindow : public testing::Test {
protected:
    StudyWindow() {
        user.open("tree.sgf", "(;RU[freestyle];B[hh]C[<i>centre](;W[hg];B[hf])(;W[ig];B[jf]))");
    }

    [[nodiscard]] std::string last() const {
        return user.picture().lastStone ? toText(*user.picture().lastStone) : "";
    }

    LiveWindow user;
};

TEST_F(StudyWindow, StepsByKeysWheelAndButtons) {
    LiveWindow::press(Qt::Key_Right);
    EXPECT_EQ(user.picture().nextMoves.size(), 2U);
    EXPECT_EQ(user.find<CommentBox>("comment")->toPlainText(), "<i>centre");
    QWheelEvent wheel({50, 50}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(user.board().viewport(), &wheel);
    EXPECT_EQ(last(), "h9");
    LiveWindow::press(Qt::Key_Down);
    user.clickButton("last");
    EXPECT_EQ(last(), "j10");
    LiveWindow::press(Qt::Key_Home);
    EXPECT_EQ(last(), "");
    EXPECT_FALSE(user.controller->document().isUnsaved());
}

TEST_F(StudyWindow, AClickInTheTreeOrTheMoveListGoesToThatMove) {
    user.click("h8");
    const NodeId variation =
        user.controller->game().tree().children(user.controller->game().cursor()).at(1);
    auto* tree = user.find<VariationTree>("variations");
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->positionOf(variation).value());
    EXPECT_EQ(last(), "i9");
    auto* list = user.find<MoveList>("moves");
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(list->QTableView::model()->index(1, 0)).center());
    EXPECT_EQ(last(), "j10");
    EXPECT_TRUE(user.board().hasFocus());
}

TEST_F(StudyWindow, AutoplayRunsToTheEndAndStops) {
    user.click("h8 h9");
    LiveWindow::press(Qt::Key_F5);
    AWAIT(last() == "h10");
    EXPECT_FALSE(user.action("autoplay").isChecked());
}

TEST_F(StudyWindow, EditsAreUndoneOneByOne) {
    const std::string original = formats::writeSgf(user.controller->game().record());
    user.click("h8 a1");
    EXPECT_EQ(user.mainLine(), "h8 h9 h10");
    user.choose("makeMainLine");
    EXPECT_EQ(user.mainLine(), "h8 a1");
    QTest::keyClicks(user.find<CommentBox>("comment"), "good");
    user.choose("triangleTool");
    user.click("c3");
    EXPECT_EQ(user.controller->game().notes(), (Notes{"good", {{at("c3"), Mark::Kind::Triangle}}}));
    LiveWindow::press(Qt::Key_Delete);
    EXPECT_EQ(user.mainLine(), "h8 h9 h10");

    for (int edit = 0; edit < 5; ++edit) user.choose("undo");
    EXPECT_EQ(formats::writeSgf(user.controller->game().record()), original);
    EXPECT_FALSE(user.action("undo").isEnabled());
    for (int edit = 0; edit < 3; ++edit) user.choose("redo");
    EXPECT_EQ(user.find<CommentBox>("comment")->toPlainText(), "good");
}

TEST_F(StudyWindow, LabelsAndGameInformationAreAskedFor) {
    user.choose("labelTool");
    user.click("c3");
    LiveWindow::press(Qt::Key_Return);
    EXPECT_EQ(user.picture().marks, (std::vector<Mark>{{at("c3"), Mark::Kind::Label, "A"}}));
    user.choose("gameInformation");
    QTest::keyClicks(user.find("black"), "Ann");
    user.clickButton("ok");
    EXPECT_TRUE(user.shows("Ann – White"));
}

TEST_F(StudyWindow, AClickOnTheTreeTakesTheKeyboardOutOfTheComment) {
    user.get<CommentBox>({}).setFocus();
    QTest::mouseClick(user.get<VariationTree>({}).viewport(), Qt::LeftButton);
    EXPECT_TRUE(user.board().hasFocus());
}

TEST_F(StudyWindow, ASetUpPositionCanBePlayedOn) {
    user.choose("whiteTool");
    user.click("a1 b1 c1 d1");
    user.choose("blackTool");
    user.click("h8 h9 h9");
    user.choose("switchTurn");
    EXPECT_EQ(user.picture().board, boardWith("h8", "a1 b1 c1 d1"));
    user.clickButton("playFromHere");
    user.clickButton("ok");
    EXPECT_EQ(user.controller->live().players(), (Players{{Player{2}, Player{}}}));
    user.click("e1");
    EXPECT_TRUE(user.shows("You win!"));
}

TEST_F(StudyWindow, AnEditingToolIsDeselectedWhenItsButtonIsHidden) {
    user.window.resize(1024, 640);
    QCoreApplication::processEvents();
    const std::vector<std::function<void()>> waysToHideIt{
        [&] { user.get<PanelTabs>("studyPanels").showPanel("review"); },
        [&] { user.choose("defences"); },
        [&] { user.choose("puzzles"); },
        [&] { user.choose("play"); },
    };
    for (const auto& hide : waysToHideIt) {
        user.choose("study");
        user.choose("blackTool");
        EXPECT_NE(user.find("blackTool"), nullptr);
        hide();
        EXPECT_TRUE(user.action("moveTool").isChecked());
    }
    user.choose("study");
    user.choose("bestMoves");
    user.choose("crossTool");
    EXPECT_NE(user.find("bestMoves"), nullptr);
}

TEST_F(StudyWindow, AHugeCommentIsShownInShortParagraphsAndStaysAsItWas) {
    std::string comment = "a\u00a0b\n";
    for (int count = 0; count < 100'000; ++count) comment += "棋x😀";
    user.open("long.sgf", "(;C[" + comment + "])");
    auto& box = user.get<CommentBox>("comment");
    for (QTextBlock block = box.document()->begin(); block.isValid(); block = block.next()) {
        ASSERT_LT(block.length(), 2000);
    }
    QTest::keyClicks(&box, "!");
    EXPECT_TRUE(user.controller->game().notes().comment == '!' + comment);
    box.selectAll();
    box.cut();
    box.paste();
    EXPECT_TRUE(user.controller->game().notes().comment == '!' + comment);
    EXPECT_GT(box.blockCount(), 200);
}

TEST_F(StudyWindow, PlayReturnsToTheGameWhateverWasSetUpBesideIt) {
    user.workspace.newGame({});
    user.click("h8 h9 h10");
    user.choose("study");
    user.choose("first");
    user.choose("whiteTool");
    user.click("a1 b1");
    user.choose("play");
    user.click("h11");
    EXPECT_EQ(user.mainLine(), "h8 h9 h10 h11");
    user.choose("study");
    user.click("h12");
    user.choose("play");
    EXPECT_EQ(user.picture().lastStone, at("h12"))
        << "a game that went on in Study goes on from there";
}

TEST_F(StudyWindow, TurningTheBoardChangesOnlyTheView) {
    BoardView& board = user.board();
    const QPoint topLeft = board.positionOf(at("a15"));
    user.choose("rotate");
    EXPECT_FALSE(user.controller->document().isUnsaved());
    QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, topLeft);
    EXPECT_EQ(last(), "a1");
    user.choose("flip");
    EXPECT_EQ(board.positionOf(at("a1")).y(), topLeft.y());
    EXPECT_GT(board.positionOf(at("a1")).x(), topLeft.x());
}

TEST_F(StudyWindow, ARecordWithoutPlayersGoesByItsTitleOrItsFile) {
    EXPECT_TRUE(user.shows("tree"));
    user.open("titled.sgf", "(;GN[Kagetsu lines];B[hh])");
    EXPECT_TRUE(user.shows("Kagetsu lines") && !user.shows("titled"));
    user.open("played.sgf", "(;PB[Black one];B[hh])");
    EXPECT_TRUE(user.shows("Black one – White"));
}

}  // namespace
}  // namespace gomoku::test
