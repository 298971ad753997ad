#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>

#include <gmock/gmock.h>

#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

void chooseFile(LiveWindow& user, const QString& name) {
    auto* field = user.find<QFileDialog>()->findChild<QLineEdit*>();
    field->setText(user.scratch.path(name));
    QTest::keyClick(field, Qt::Key_Return);
    user.activate();
}

TEST(FilesWindow, APiskvorkGameOpensFromTheMenuAndReplays) {
    LiveWindow user;
    user.scratch.write("对局 1.psq", "Piskvorky 20x20, 0:0, 0\r\n1,1,0\r\n2,1,0\r\n-1\r\n");
    LiveWindow::press(Qt::Key_O, Qt::ControlModifier);
    chooseFile(user, "对局 1.psq");
    LiveWindow::await([&] { return user.picture().lastStone == at("b20"); });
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

TEST(FilesWindow, CopyPasteAndDrop) {
    LiveWindow user({.rules = renju});
    user.click("h8 i9");
    LiveWindow::press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QApplication::clipboard()->text(), "h8 i9");
    QApplication::clipboard()->setText("black=a1 white=b2 turn=white");
    LiveWindow::press(Qt::Key_V, Qt::ControlModifier);
    LiveWindow::await([&] { return user.picture().board == boardWith("a1", "b2"); });
    EXPECT_EQ(user.controller.game().rules(), renju);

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
    LiveWindow::await([&] { return user.mainLine() == "c3 d4"; });
}

TEST(FilesWindow, SaveAsksForANameOnlyOnce) {
    LiveWindow user;
    user.click("h8");
    LiveWindow::press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(user, "mine");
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
    user.choose(Command::ExportMoves);
    EXPECT_TRUE(user.shows("cannot hold: variations"));
    user.clickButton("Export anyway");
    chooseFile(user, "line");
    LiveWindow::await([&] { return user.shows("Exported as line.txt"); });
    EXPECT_EQ(user.scratch.read("line.txt"), "h8\n");
}

TEST(FilesWindow, ACollectionIsSearchedByName) {
    LiveWindow user;
    user.open("many.sgf", "(;PB[Ann];B[aa])(;PW[Bo]EV[Cup];B[bb])(;PB[Bo];B[cc])");
    EXPECT_TRUE(user.shows("3 games"));
    QTest::keyClicks(user.find<QLineEdit>(), "cup bo");
    user.clickButton("Open");
    EXPECT_EQ(user.mainLine(), "b14");
}

TEST(FilesWindow, AFileCanBeReopenedWithAnotherEncoding) {
    LiveWindow user;
    user.open("big5.sgf", "(;PB[\xB3\x5C\xA5\x5C])");
    for (QMenu* menu : user.window.findChildren<QMenu*>()) {
        if (menu->title() != "Reopen with encoding") continue;
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(3)).center());
    }
    LiveWindow::await([&] { return user.shows("許功"); });
    EXPECT_EQ(user.session.files().source()->encoding, "Big5");
}

TEST(FilesWindow, AnEarlierGameIsReopenedOrDeleted) {
    LiveWindow user;
    user.click("h8 h9");
    user.controller.newGame({});
    const auto showHistory = [&] {
        user.choose(Command::History);
        LiveWindow::await([&] { return user.find<QPushButton>("Delete")->isEnabled(); });
    };
    user.session.flush();
    showHistory();
    user.clickButton("Open");
    LiveWindow::await([&] { return user.mainLine() == "h8 h9"; });
    showHistory();
    user.clickButton("Delete");
    user.clickButton("Delete");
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
