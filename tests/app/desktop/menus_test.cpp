#include <QMenu>
#include <QMenuBar>

#include <gtest/gtest.h>

#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

/// The actions of a menu or a menu bar, and those of its submenus.
QList<QAction*> actionsUnder(const QWidget& menu) {
    QList<QAction*> all = menu.actions();
    for (const QAction* action : menu.actions()) {
        if (const QMenu* submenu = action->menu()) all << actionsUnder(*submenu);
    }
    return all;
}

TEST(Menus, EveryCommandIsListedInExactlyOneMenu) {
    const LiveWindow user;
    const QList<QAction*> listed = actionsUnder(*user.window.menuBar());
    for (QAction* action : user.window.actions()) {
        EXPECT_EQ(listed.count(action), 1)
            << action->objectName().toStdString() << ": see MainWindow::addMenus";
    }
}

TEST(Menus, NoTwoCommandsShareAnObjectName) {
    const LiveWindow user;
    QStringList names;
    for (const QAction* action : user.window.actions()) {
        EXPECT_FALSE(names.contains(action->objectName())) << action->objectName().toStdString();
        names << action->objectName();
    }
}

TEST(Menus, CommandsForABoardThatIsNotShownAreHidden) {
    const LiveWindow user;
    EXPECT_TRUE(user.action("undo").isVisible());
    EXPECT_FALSE(user.action("lessonUndo").isVisible());

    user.choose("course");
    EXPECT_FALSE(user.action("undo").isVisible());
    EXPECT_TRUE(user.action("lessonUndo").isVisible());
    EXPECT_TRUE(user.action("newGame").isVisible());
}

}  // namespace
}  // namespace gomoku::test
