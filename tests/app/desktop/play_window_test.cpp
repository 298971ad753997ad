#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

#include <gtest/gtest.h>

#include "app/control/play/play_settings.h"
#include "app/desktop/play/player_card.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

TEST(PlayWindow, TwoPeoplePlayToAWinAndAgain) {
    LiveWindow user;
    user.click("a1 h8 b1 h9 c1 h10 d1 h11 e1");
    EXPECT_EQ(user.picture().winningRows, std::vector<Row>{points("a1 b1 c1 d1 e1")});
    EXPECT_TRUE(user.shows("Black wins"));
    EXPECT_TRUE(user.window.board().hasFocus());
    user.click("h12");
    EXPECT_EQ(user.window.board().bubbleText(), "The game is over.");
    user.clickButton("Play again");
    EXPECT_EQ(user.picture().board.stoneCount(), 0);
}

TEST(PlayWindow, AMoveReplacesOnlyTheItemsThatItChanges) {
    LiveWindow user;
    user.settings.setOn(Settings::Switch::Animation, false);
    user.settings.setOn(Settings::Switch::MoveNumbers, true);
    user.click("a1 o15");
    const BoardView& board = user.window.board();
    const QList<QGraphicsItem*> inCorner = board.items(board.positionOf(at("a1")));
    ASSERT_EQ(inCorner.size(), 2) << "a stone and its number";
    inCorner.front()->setData(0, "seen");
    inCorner.back()->setData(0, "seen");
    user.click("h8");
    for (const QGraphicsItem* item : board.items(board.positionOf(at("a1"))))
        EXPECT_TRUE(item->data(0).isValid());
    user.controller.step(-3);
    EXPECT_TRUE(board.items(board.positionOf(at("a1"))).isEmpty());
}

TEST(PlayWindow, ADrawInChinese) {
    LiveWindow user({.rules = {.size = {3, 3}, .winLength = 3}});
    user.choose(Command::Chinese);
    user.click("b2 a1 a2 c2 b1 b3 c3 c1 a3");
    EXPECT_TRUE(user.shows("和棋"));
    EXPECT_TRUE(user.shows("棋盘已下满"));
}

TEST(PlayWindow, AnOccupiedPointSaysSoButADoubleClickDoesNot) {
    LiveWindow user;
    BoardView& board = user.window.board();
    QTest::mouseDClick(board.viewport(), Qt::LeftButton, {}, board.positionOf(at("h8")));
    QTest::mouseClick(board.viewport(), Qt::RightButton, {}, board.positionOf(at("h9")));
    QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, QPoint(2, 2));
    EXPECT_EQ(board.bubbleText(), "");
    user.click("h8");
    EXPECT_EQ(board.bubbleText(), "H8 already has a stone.");
    EXPECT_EQ(user.mainLine(), "h8");
}

TEST(PlayWindow, AFoulIsMarkedAndAClickDrawsItsThrees) {
    LiveWindow user({.rules = renju});
    user.click("g8 a1 i8 c1 h7 e1 h9 g1");
    EXPECT_EQ(user.picture().foulPoints, points("h8"));
    user.click("h8");
    EXPECT_EQ(user.picture().foulRows, (std::vector{points("g8 h8 i8"), points("h7 h8 h9")}));
    EXPECT_EQ(user.window.board().bubbleText(), "H8 is a foul for Black: double three.");
    EXPECT_EQ(user.controller.position().moveCount(), 8);
}

TEST(PlayWindow, CanBePlayedByKeyboardAlone) {
    LiveWindow user;
    LiveWindow::type("h8\nO15\n");
    // The first arrow shows the cursor on the last stone, and the edge stops the third.
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Up, Qt::Key_Down}) LiveWindow::press(key);
    LiveWindow::type("\nz99\n");
    EXPECT_EQ(user.window.board().bubbleText(), "That point is not on the board.");
    EXPECT_EQ(user.mainLine(), "h8 o15 n14");
    LiveWindow::press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(user.picture().lastStone, at("o15"));
    LiveWindow::press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(user.picture().lastStone, at("n14"));
}

TEST(PlayWindow, ConfirmingTakesASecondClickOnTheSamePoint) {
    LiveWindow user;
    user.choose(Command::ConfirmMoves);
    user.click("h8 h9");
    EXPECT_EQ(user.mainLine(), "");
    user.click("h9");
    EXPECT_EQ(user.mainLine(), "h9");
}

TEST(PlayWindow, ActionsThatCannotApplyAreDisabled) {
    LiveWindow user;
    for (const Command command : {Command::Undo, Command::Redo, Command::Resign, Command::Pass,
                                  Command::MoveNow, Command::DeleteBranch}) {
        EXPECT_FALSE(user.window.action(command).isEnabled()) << user.window.action(command).text();
    }
    user.click("h8");
    user.clickButton("Resign");
    EXPECT_TRUE(user.shows("White resigned."));
    EXPECT_FALSE(user.window.action(Command::Hint).isEnabled());
    user.clickButton("Undo");
    EXPECT_FALSE(user.controller.position().isOver());
}

TEST(PlayWindow, NewGameRefusesWhatCannotBePlayedAndRemembersTheChoice) {
    LiveWindow user;
    LiveWindow::press(Qt::Key_N, Qt::ControlModifier);
    EXPECT_EQ(user.find<QSpinBox>(), nullptr) << "rare settings are folded away";
    QTest::keyClicks(user.find<QLineEdit>(), "<b>Ann");
    user.clickButton("More settings");
    user.window.findChild<QSpinBox*>("columns")->setValue(7);
    user.window.findChild<QSpinBox*>("winLength")->setValue(4);
    EXPECT_TRUE(user.shows("The computer plays only five in a row"));
    EXPECT_FALSE(user.find<QPushButton>("Start")->isEnabled());
    QTest::keyClick(user.window.findChild<QComboBox*>("white"), Qt::Key_Home);
    QTest::keyClick(user.find<QLineEdit>(), Qt::Key_Return);
    user.activate();

    const Rules chosen{.size = {7, 15}, .winLength = 4};
    EXPECT_EQ(user.controller.game().rules(), chosen);
    EXPECT_EQ(user.find<QLabel>("<b>Ann")->textFormat(), Qt::PlainText);
    EXPECT_EQ(lastSetup(Settings(user.scratch.folders().settings())).rules, chosen);
    EXPECT_TRUE(user.window.board().hasFocus());
}

TEST(PlayWindow, TheLanguageSwitchesWhileTheComputerThinks) {
    LiveWindow user(GameSetup::firstLaunch());
    user.click("h8");
    user.choose(Command::Chinese);
    LiveWindow::await(
        [&] { return user.controller.position().moveCount() == 2 && user.shows("轮到你落子"); });
    EXPECT_EQ(user.window.windowTitle(), "五子棋");
    EXPECT_EQ(user.window.action(Command::Undo).text(), "悔棋");
    user.choose(Command::HowToPlay);
    EXPECT_NE(user.find<QPushButton>("关闭"), nullptr) << "Qt's own buttons are translated too";
}

TEST(PlayWindow, ACardsMenuHandsTheSeatToTheComputer) {
    LiveWindow user;
    auto* menu = user.find<PlayerCard>()->findChild<QMenu*>();
    menu->popup({});
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(4)).center());
    EXPECT_EQ(user.controller.players()[Seat::First].level, 3);
    LiveWindow::await([&] { return user.picture().lastStone == at("h8"); });
}

TEST(PlayWindow, TwoWinsInARowSuggestTheNextLevel) {
    LiveWindow user(GameSetup::firstLaunch(), [](const Position& position, const auto&, const auto&) {
        return Point{position.moveCount(), 0};
    });
    for (const char* next : {"Play again", "Try level 3"}) {
        for (const char* move : {"h8", "h9", "h10", "h11", "h12"}) {
            LiveWindow::await([&] { return user.controller.isPersonsTurn(); });
            user.click(move);
        }
        EXPECT_TRUE(user.shows("You win!"));
        user.clickButton(next);
    }
    EXPECT_EQ(user.controller.players()[Seat::Second].level, 3);
}

TEST(PlayWindow, FitsASmallScreenInBothLanguagesModesAndThemes) {
    LiveWindow user;
    for (const Command command :
         {Command::Chinese, Command::StudyMode, Command::DarkTheme, Command::English, Command::PlayMode}) {
        user.choose(command);
        QCoreApplication::processEvents();
        EXPECT_EQ(user.window.minimumSizeHint().expandedTo({1024, 640}), QSize(1024, 640));
    }
    EXPECT_LT(user.window.grab().toImage().pixelColor(2, 200).lightness(), 60);
}

}  // namespace
}  // namespace gomoku::test
