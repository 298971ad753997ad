#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

#include <gmock/gmock.h>

#include "app/desktop/documents/history_dialog.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

TEST(FilesWindow, APiskvorkGameOpensFromTheMenuAndReplays) {
    LiveWindow user;
    user.scratch.write("对局 1.psq", "Piskvorky 20x20, 0:0, 0\r\n1,1,0\r\n2,1,0\r\n-1\r\n");
    LiveWindow::press(Qt::Key_O, Qt::ControlModifier);
    user.chooseFile("对局 1.psq");
    AWAIT(user.picture().lastStone == at("b20"));
    LiveWindow::press(Qt::Key_Left);
    EXPECT_EQ(user.picture().lastStone, at("a20"));
    EXPECT_EQ(user.window.windowTitle(), "对局 1.psq – Gomoku");
    EXPECT_EQ(user.settings.recentFiles(), QStringList{user.scratch.path("对局 1.psq")});
}

TEST(FilesWindow, ABrokenFileIsExplainedInPlace) {
    LiveWindow user;
    user.click("h8");
    user.open("bad.sgf", "(;B[<b>])");
    EXPECT_TRUE(user.shows("“<b>” is not a move."));
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_EQ(user.mainLine(), "h8");
}

TEST(FilesWindow, APositionCanBeCopiedPastedAndDropped) {
    LiveWindow user({.rules = renju});
    user.click("h8 i9");
    LiveWindow::press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QApplication::clipboard()->text(), "h8 i9");
    QApplication::clipboard()->setText("black=a1 white=b2 turn=white");
    LiveWindow::press(Qt::Key_V, Qt::ControlModifier);
    AWAIT(user.picture().board == boardWith("a1", "b2"));
    EXPECT_EQ(user.controller->game().rules(), renju);

    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(user.scratch.write("moves", "c3 d4"))});
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF inside(200, 200);
#else
    const QPoint inside(200, 200);
#endif
    QDragEnterEvent enter(inside, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(&user.window, &enter);
    QDropEvent drop(inside, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(&user.window, &drop);
    AWAIT(user.mainLine() == "c3 d4");
}

TEST(FilesWindow, SaveAsksForANameOnlyOnce) {
    LiveWindow user;
    user.click("h8");
    LiveWindow::press(Qt::Key_S, Qt::ControlModifier);
    user.chooseFile("mine");
    user.session.flush();
    user.click("h9");
    EXPECT_EQ(mainLineOf(readOne(user.scratch.read("mine.sgf"))), "h8");
    LiveWindow::press(Qt::Key_S, Qt::ControlModifier);
    user.session.flush();
    EXPECT_EQ(mainLineOf(readOne(user.scratch.read("mine.sgf"))), "h8 h9");
}

TEST(FilesWindow, AnExportSaysWhatItDropsFirst) {
    LiveWindow user;
    user.open("tree.sgf", "(;(;B[hh])(;B[aa]))");
    user.choose("exportMoves");
    user.chooseFile("line");
    user.awaitText("cannot hold: variations");
    EXPECT_EQ(user.scratch.read("line.txt"), "(missing)");
    user.clickButton("confirm");
    AWAIT(user.shows("Exported as line.txt"));
    EXPECT_EQ(user.scratch.read("line.txt"), "h8\n");
}

TEST(FilesWindow, ACollectionIsSearchedByName) {
    LiveWindow user;
    user.open("many.sgf", "(;PB[Ann];B[aa])(;PW[Bo]EV[Cup];B[bb])(;PB[Bo];B[cc])");
    EXPECT_TRUE(user.shows("3 games"));
    QTest::keyClicks(user.find("search"), "cup bo");
    user.clickButton("open");
    EXPECT_EQ(user.mainLine(), "b14");

    user.choose("gameList");
    QTest::keyClick(user.find("search"), Qt::Key_Up);
    user.clickButton("open");
    EXPECT_EQ(user.mainLine(), "a15");
    user.choose("gameList");
    QTest::keyClicks(user.find("search"), "3");
    user.clickButton("open");
    EXPECT_EQ(user.mainLine(), "c13");
}

TEST(FilesWindow, AnOlderFileNamesItsEncodingAndAPreviewLeadsToTheRightOne) {
    LiveWindow user;
    const std::string big5 = "(;PB[\xB3\x5C\xA5\x5C])";
    user.open("big5.sgf", big5);
    EXPECT_TRUE(user.shows("was read as GB18030"));
    user.clickButton("otherEncoding");
    auto& list = user.get<QTreeWidget>("encodings");
    const auto rightRows = [&] { return list.findItems("許功", Qt::MatchContains, 1); };
    AWAIT(!rightRows().isEmpty());
    list.setCurrentItem(rightRows().front());
    user.clickButton("forAllOlderFiles");
    user.clickButton("ok");
    user.awaitText("許功");

    user.workspace.newGame({});
    user.open("next.sgf", big5);
    EXPECT_TRUE(user.shows("許功") && user.shows("was read as Big5"));
}

TEST(FilesWindow, EachBadGameOfACollectionIsNamedAndTheRestOpen) {
    LiveWindow user;
    user.open("many.sgf", "(;;B[aa])(;;B[zx])(;;B[zy])(;;B[zz])(;;B[bb])");
    EXPECT_TRUE(user.shows("2 games · 3 more could not be read"));
    user.clickButton("open");
    user.clickButton("allRemarks");
    EXPECT_THAT(user.get<QPlainTextEdit>("remarks").toPlainText().toStdString(),
                testing::AllOf(testing::HasSubstr("zx"), testing::HasSubstr("zy"),
                               testing::HasSubstr("zz")));
}

TEST(FilesWindow, AFileChangedByAnotherProgramCanBeReloadedOrSavedBeside) {
    LiveWindow user;
    user.open("game.sgf", "(;;B[hh])");
    user.click("h9");
    user.scratch.write("game.sgf", "(;;B[aa])");
    const auto trySaving = [&] {
        user.choose("save");
        user.awaitText("Another program has changed game.sgf");
    };
    trySaving();
    user.clickButton("reload");
    AWAIT(user.mainLine() == "a15");

    user.click("c3");
    user.scratch.write("game.sgf", "(;;B[bb])");
    trySaving();
    user.clickButton("saveAs");
    user.chooseFile("mine.sgf");
    ASSERT_TRUE(user.session.flush());
    EXPECT_THAT(user.scratch.history(), testing::ElementsAre("h8 h9"));
    EXPECT_EQ(mainLineOf(readOne(user.scratch.read("mine.sgf"))), "a15 c3");
    EXPECT_EQ(user.scratch.read("game.sgf"), "(;;B[bb])");
}

TEST(FilesWindow, EarlierGamesAreReadOnlyAsTheirRowsAreAskedFor) {
    const Scratch scratch;
    for (int game = 0; game < 3; ++game)
        scratch.write(QString("games/%1.sgf").arg(game), "(;PB[Ann];B[hh])");
    HistoryModel model(scratch.path("games"), {}, 1, nullptr);
    AWAIT(model.rowCount() == 3);
    scratch.write("games/2.sgf", "(;PB[Bo];B[hh])");
    const QAbstractItemModelTester tester(&model,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    AWAIT(model.index(0).data().toString().startsWith("Bo"));
    model.remove(0);
    EXPECT_EQ(model.pathAt(0), scratch.path("games/1.sgf"));
}

TEST(FilesWindow, AnEarlierGameIsReopenedOrDeleted) {
    LiveWindow user;
    user.click("h8 h9");
    user.workspace.newGame({});
    const auto showHistory = [&] {
        user.choose("history");
        AWAIT(user.find("delete")->isEnabled());
        // Windows cannot delete a file while it is being read for its row.
        const auto* games = user.get("delete").window()->findChild<HistoryModel*>();
        AWAIT(games->index(0).data().toString().contains("Unfinished"));
    };
    user.session.flush();
    showHistory();
    user.clickButton("open");
    AWAIT(user.mainLine() == "h8 h9");
    showHistory();
    user.clickButton("delete");
    user.clickButton("confirm");
    EXPECT_THAT(user.scratch.history(), testing::IsEmpty());
}

TEST(FilesWindow, QuittingWithAGameThatCannotBeSavedAsksFirst) {
    LiveWindow user;
    QDir().mkpath(user.scratch.folders().currentGame());
    user.click("h8");
    EXPECT_FALSE(user.window.close());
    EXPECT_TRUE(user.shows("will be lost if you quit now"));
}

}  // namespace
}  // namespace gomoku::test
