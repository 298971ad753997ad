#include <QAccessible>
#include <QPushButton>
#include <QTreeWidget>

#include <gtest/gtest.h>

#include "app/desktop/board/board_accessible.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

TEST(Accessibility, AScreenReaderSeesEachPointAndCanPlayIt) {
    LiveWindow user({.rules = renju});
    user.click("f8 a15 g8 o15 h9 a1 h10 o1");
    const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&user.window.board());
    ASSERT_EQ(board->childCount(), 225);
    const auto point = [&](const char* name) {
        return board->child(BoardAccessibility::indexOf(at(name), Size{}));
    };
    EXPECT_EQ(board->child(0)->text(QAccessible::Name), "A15, white stone");
    EXPECT_EQ(point("o1")->text(QAccessible::Name), "O1, white stone, last move");
    EXPECT_EQ(point("h8")->text(QAccessible::Name), "H8, empty, foul point");
    EXPECT_EQ(board->childAt(point("c3")->rect().center().x(), point("c3")->rect().center().y()),
              point("c3"));

    point("c3")->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    EXPECT_EQ(point("c3")->text(QAccessible::Name), "C3, black stone, last move");
    LiveWindow::press(Qt::Key_Up);
    LiveWindow::press(Qt::Key_Up);
    EXPECT_EQ(board->focusChild(), point("c4"));
    EXPECT_TRUE(point("c4")->state().focused);
}

TEST(Accessibility, MovesRefusalsAndResultsAreAnnounced) {
    LiveWindow user;
    const auto heard = [&] {
        return QAccessible::queryAccessibleInterface(&user.window.board())->text(QAccessible::Description);
    };
    user.click("h8");
    EXPECT_EQ(heard(), "Black: H8.");
    user.click("h8");
    EXPECT_EQ(heard(), "H8 already has a stone.");
    user.click("a1 h9 a2 h10 a3 h11 a4 h12");
    EXPECT_EQ(heard(), "Black: H12. Black wins. 5 in a row, from H8 to H12.");
}

TEST(Accessibility, EveryControlHasANameAndIsReachedByTab) {
    LiveWindow user;
    user.click("h8 h9");
    for (const Command page :
         {Command::PlayMode, Command::StudyMode, Command::BestMoves, Command::PuzzleMode}) {
        user.choose(page);
        QCoreApplication::processEvents();
        QSet<QWidget*> reached;
        for (int press = 0; press < 80; ++press) {
            LiveWindow::press(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        for (QAbstractButton* button : user.window.findChildren<QAbstractButton*>()) {
            EXPECT_TRUE(reached.contains(button) || !button->isVisible() || !button->isEnabled())
                << button->text();
        }
        for (QWidget* widget : reached) {
            EXPECT_NE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name), "")
                << widget->metaObject()->className();
        }
    }
}

TEST(Accessibility, TheShortcutListNamesEveryShortcut) {
    LiveWindow user;
    user.choose(Command::Shortcuts);
    EXPECT_EQ(user.find<QTreeWidget>()->findItems("Ctrl+Z", Qt::MatchExactly).size(), 1);
    EXPECT_EQ(user.find<QTreeWidget>()->findItems("F6", Qt::MatchExactly).at(0)->text(1), "Review the game");
}

TEST(Accessibility, TheHighContrastBoardIsPlainAndItsWhiteStonesAreOutlined) {
    LiveWindow user;
    user.settings.setOn(Settings::Switch::Animation, false);
    user.click("a1 h8 a2");
    user.choose(Command::HighContrast);
    const QImage image = user.window.board().viewport()->grab().toImage();
    const QRect square = user.window.board().squareOf(at("h8"));
    int darkest = 255;
    for (int x = square.left(); x < square.center().x(); ++x)
        darkest = std::min(darkest, qGray(image.pixel(x, square.center().y() + 4)));
    EXPECT_LT(darkest, 40);
    EXPECT_EQ(qGray(image.pixel(square.center() + QPoint(4, 4))), 255);
    EXPECT_GT(qGray(image.pixel(user.window.board().squareOf(at("c10")).topLeft())), 215);
}

/// The widgets that are narrower than their text, or stick out of their parent sideways.
QStringList cutOff(const QWidget& window) {
    QStringList names;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        if (!widget->isVisible() || (label == nullptr && button == nullptr)) continue;
        const bool isPush = qobject_cast<const QPushButton*>(widget) != nullptr;
        const QString text = widget->property("text").toString();
        const bool isNarrow = (isPush || (label != nullptr && !label->wordWrap())) &&
                              widget->width() < widget->fontMetrics().horizontalAdvance(text);
        const bool isLow = label != nullptr && label->height() < label->heightForWidth(label->width());
        if (isNarrow || isLow || widget->geometry().right() > widget->parentWidget()->width()) names << text;
    }
    return names;
}

TEST(Accessibility, NothingIsCutOffInEitherLanguageEvenWithALargeFont) {
    const QFont usual = QApplication::font();
    for (const int points : {11, 18}) {
        std::ignore = LiveWindow();  // The first window sets the font.
        QApplication::setFont(QFont(usual.family(), points));
        LiveWindow user({.rules = {.opening = OpeningRule::Swap2},
                         .players = {{Player{}, Player{}}},
                         .timeControl = {TimeControl::Kind::PerGame, std::chrono::minutes(90)}});
        user.window.resize(1024, 640);
        user.click("h8 h9 j10");
        for (const Command step :
             {Command::Chinese, Command::StudyMode, Command::BestMoves, Command::PuzzleMode, Command::English,
              Command::StudyMode, Command::BestMoves, Command::PlayMode}) {
            user.choose(step);
            // Nested layouts take several rounds of events to settle.
            std::ignore = QTest::qWaitFor([&] { return cutOff(user.window).isEmpty(); }, 10'000);
            EXPECT_EQ(cutOff(user.window).join('|'), "")
                << points << " points, after command " << static_cast<int>(step);
        }
    }
    QApplication::setFont(usual);
}

}  // namespace
}  // namespace gomoku::test
