#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QStyleHints>

#include <gtest/gtest.h>

#include "app/control/play/play_settings.h"
#include "app/desktop/play/player_widgets.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

TEST(PlayWindow, TwoPeoplePlayToAWinAndAgain) {
    LiveWindow user;
    user.click("a1 h8 b1 h9 c1 h10 d1 h11 e1");
    EXPECT_EQ(user.picture().winningRows, std::vector<Row>{points("a1 b1 c1 d1 e1")});
    EXPECT_TRUE(user.shows("Black wins"));
    EXPECT_TRUE(user.board().hasFocus());
    user.click("h12");
    EXPECT_EQ(user.board().bubbleText(), "The game is over.");
    user.clickButton("playAgain");
    EXPECT_EQ(user.picture().board.stoneCount(), 0);
}

TEST(PlayWindow, AMoveReplacesOnlyTheItemsThatItChanges) {
    LiveWindow user;
    user.settings.setOn(Settings::Switch::Animation, false);
    user.settings.setOn(Settings::Switch::MoveNumbers, true);
    user.click("a1 o15");
    const BoardView& board = user.board();
    const QList<QGraphicsItem*> inCorner = board.items(board.positionOf(at("a1")));
    ASSERT_EQ(inCorner.size(), 2) << "a stone and its number";
    inCorner.front()->setData(0, "seen");
    inCorner.back()->setData(0, "seen");
    user.click("h8");
    for (const QGraphicsItem* item : board.items(board.positionOf(at("a1"))))
        EXPECT_TRUE(item->data(0).isValid());
    user.controller->step(-3);
    EXPECT_TRUE(board.items(board.positionOf(at("a1"))).isEmpty());
}

TEST(PlayWindow, APositionHasOneMoveNumberEverywhere) {
    LiveWindow user;
    user.click("h8 h9 j10 k11 a1 a2");
    EXPECT_EQ(user.get<QLabel>("standing").text(), "Move 6");
    user.choose("study");
    EXPECT_EQ(user.get<QLabel>("standing").text(), "Move 6 · Black to move");
}

TEST(PlayWindow, LookingBackSaysSoAndOneClickReturns) {
    LiveWindow user;
    user.click("h8 h9 h10");
    EXPECT_EQ(user.find("backToGame"), nullptr);
    LiveWindow::press(Qt::Key_PageUp);
    EXPECT_EQ(user.picture().lastStone, at("h9"));
    user.clickButton("backToGame");
    EXPECT_EQ(user.picture().lastStone, at("h10"));
}

TEST(PlayWindow, AnEventThatRunsOutOfMemoryIsAMessageAndTheGameGoesOn) {
    LiveWindow user;
    user.click("h8");
    QMetaObject::invokeMethod(&user.window, [] { throw std::bad_alloc(); }, Qt::QueuedConnection);
    user.awaitText("not enough memory");
    user.click("h9");
    ASSERT_TRUE(user.session.flush());
    EXPECT_EQ(mainLineOf(readOne(user.scratch.read("data/current.sgf"))), "h8 h9");
}

TEST(PlayWindow, ADrawIsAnnouncedInChinese) {
    LiveWindow user({.rules = {.size = {3, 3}, .winLength = 3}});
    user.choose("chinese");
    user.click("b2 a1 a2 c2 b1 b3 c3 c1 a3");
    EXPECT_TRUE(user.shows("和棋"));
    EXPECT_TRUE(user.shows("棋盘已下满"));
}

TEST(PlayWindow, AnOccupiedPointSaysSoButADoubleClickDoesNot) {
    LiveWindow user;
    BoardView& board = user.board();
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
    EXPECT_EQ(user.board().bubbleText(), "H8 is a foul for Black: double three.");
    EXPECT_EQ(user.controller->position().moveCount(), 8);
}

TEST(PlayWindow, CanBePlayedByKeyboardAlone) {
    LiveWindow user;
    LiveWindow::type("h8\nO15\n");
    // The first arrow shows the cursor on the last stone, and the edge stops the third.
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Up, Qt::Key_Down})
        LiveWindow::press(key);
    LiveWindow::type("\nz99\n");
    EXPECT_EQ(user.board().bubbleText(), "That point is not on the board.");
    EXPECT_EQ(user.mainLine(), "h8 o15 n14");
    LiveWindow::press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(user.picture().lastStone, at("o15"));
    LiveWindow::press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(user.picture().lastStone, at("n14"));
}

TEST(PlayWindow, ConfirmingTakesASecondClickOnTheSamePoint) {
    LiveWindow user;
    user.choose("confirmMoves");
    user.click("h8 h9");
    EXPECT_EQ(user.mainLine(), "");
    user.click("h9");
    EXPECT_EQ(user.mainLine(), "h9");
}

TEST(PlayWindow, ActionsThatCannotApplyAreDisabled) {
    LiveWindow user;
    for (const char* command : {"undo", "redo", "resign", "pass", "moveNow", "deleteBranch"}) {
        EXPECT_FALSE(user.action(command).isEnabled()) << user.action(command).text();
    }
    user.click("h8");
    user.clickButton("resign");
    EXPECT_TRUE(user.shows("White resigned."));
    EXPECT_FALSE(user.action("hint").isEnabled());
    user.clickButton("undo");
    EXPECT_FALSE(user.controller->position().isOver());
}

TEST(PlayWindow, NewGameRefusesWhatCannotBePlayedAndRemembersTheChoice) {
    LiveWindow user;
    LiveWindow::press(Qt::Key_N, Qt::ControlModifier);
    EXPECT_EQ(user.find("columns"), nullptr) << "rare settings are folded away";
    QTest::keyClicks(user.find("blackName"), "<b>Ann");
    user.clickButton("moreSettings");
    user.get<QSpinBox>("columns").setValue(7);
    user.get<QSpinBox>("winLength").setValue(4);
    EXPECT_TRUE(user.shows("The computer plays only five in a row"));
    EXPECT_FALSE(user.find("ok")->isEnabled());
    QTest::keyClick(user.find("white"), Qt::Key_Home);
    QTest::keyClick(user.find("blackName"), Qt::Key_Return);
    user.activate();

    const Rules chosen{.size = {7, 15}, .winLength = 4};
    EXPECT_EQ(user.controller->game().rules(), chosen);
    EXPECT_TRUE(user.shows("<b>Ann"));
    for (const QLabel* label : user.get("blackPlayer").findChildren<QLabel*>())
        EXPECT_EQ(label->textFormat(), Qt::PlainText);
    EXPECT_EQ(lastSetup(Settings(user.scratch.folders().settings())).rules, chosen);
    EXPECT_TRUE(user.board().hasFocus());
}

TEST(PlayWindow, TheLanguageSwitchesWhileTheComputerThinks) {
    LiveWindow user(GameSetup::firstLaunch());
    user.click("h8");
    user.choose("chinese");
    AWAIT(user.controller->position().moveCount() == 2 && user.shows("轮到你落子"));
    EXPECT_EQ(user.window.windowTitle(), "五子棋");
    EXPECT_EQ(user.action("undo").text(), "悔棋");
    user.choose("howToPlay");
    EXPECT_TRUE(user.get<QPushButton>("close").text().startsWith("关闭"))
        << "Qt's own buttons are translated too";
}

TEST(PlayWindow, ACardsMenuHandsTheSeatToTheComputer) {
    LiveWindow user;
    auto* menu = user.find<PlayerCard>("blackPlayer")->findChild<QMenu*>();
    menu->popup({});
    // By the keyboard, since a menu of Qt 6.8 does not take this test's click.
    menu->setActiveAction(menu->actions().at(4));
    QTest::keyClick(menu, Qt::Key_Return);
    EXPECT_EQ(user.controller->live().players()[Seat::First].level, 3);
    AWAIT(user.picture().lastStone == at("h8"));
}

TEST(PlayWindow, TwoWinsInARowSuggestTheNextLevel) {
    LiveWindow user(GameSetup::firstLaunch(),
                    [](const Position& position, const auto&, const auto&) {
                        return Point{position.moveCount(), 0};
                    });
    for (const char* next : {"playAgain", "otherLevel"}) {
        for (const char* move : {"h8", "h9", "h10", "h11", "h12"}) {
            AWAIT(user.controller->isPersonsTurn());
            user.click(move);
        }
        EXPECT_TRUE(user.shows("You win!"));
        user.clickButton(next);
    }
    EXPECT_EQ(user.controller->live().players()[Seat::Second].level, 3);
}

#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
TEST(PlayWindow, FollowsTheSystemsDarkModeUnlessAThemeIsChosen) {
    const LiveWindow user;
    const auto isDarkUnder = [](Qt::ColorScheme scheme) {
        emit QApplication::styleHints() -> colorSchemeChanged(scheme);
        return QApplication::palette().color(QPalette::Window).lightness() < 128;
    };
    EXPECT_TRUE(isDarkUnder(Qt::ColorScheme::Dark));
    user.choose("lightTheme");
    EXPECT_FALSE(isDarkUnder(Qt::ColorScheme::Dark));
    user.choose("systemTheme");
    EXPECT_FALSE(isDarkUnder(Qt::ColorScheme::Light));
}
#endif

TEST(PlayWindow, FitsASmallScreenInBothLanguagesModesAndThemes) {
    LiveWindow user;
    for (const char* command : {"chinese", "study", "darkTheme", "english", "play"}) {
        user.choose(command);
        QCoreApplication::processEvents();
        EXPECT_EQ(user.window.minimumSizeHint().expandedTo({1024, 640}), QSize(1024, 640));
    }
    EXPECT_LT(user.window.grab().toImage().pixelColor(2, 200).lightness(), 60);
}

}  // namespace
}  // namespace gomoku::test
