#include <QComboBox>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>
#include <QTextLayout>
#include <QToolButton>

#include <gtest/gtest.h>

#include "app/desktop/look/text.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

/// Nothing scrolls sideways, so each enclosing widget must be wide enough.
bool sticksOutSideways(const QWidget& widget) {
    for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget()) {
        const QWidget* outer = inner->parentWidget();
        if (widget.mapTo(outer, widget.rect().topRight()).x() > outer->width()) return true;
    }
    return false;
}

bool isCutOff(const QWidget& widget) {
    if (widget.parentWidget()->inherits("QMenuBar")) return false;  // Qt's own, for further menus.
    if (sticksOutSideways(widget)) return true;
    if (widget.geometry().bottom() > widget.parentWidget()->height()) return true;
    const int textWidth =
        widget.fontMetrics().horizontalAdvance(widget.property("text").toString());
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return label->wordWrap() ? label->height() < label->heightForWidth(label->width())
                                 : label->width() < textWidth;
    }
    const auto* tool = qobject_cast<const QToolButton*>(&widget);
    if (tool == nullptr || tool->icon().isNull()) return widget.width() < textWidth;
    const bool hasWords = tool->toolButtonStyle() == Qt::ToolButtonTextBesideIcon;
    return tool->width() < tool->iconSize().width() + (hasWords ? textWidth : 0);
}

/// The labels and buttons that have less room than their text, once the layouts have settled.
QString cutOffIn(const QWidget& window) {
    QStringList texts;
    const auto isAllWhole = [&] {
        texts.clear();
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const bool hasText = widget->inherits("QLabel") || widget->inherits("QAbstractButton");
            if (hasText && widget->isVisible() && isCutOff(*widget))
                texts << QDebug::toString(widget->geometry()) + widget->property("text").toString();
        }
        return texts.isEmpty();
    };
    for (int round = 0; round < 5; ++round) QCoreApplication::processEvents();
    for (int round = 0; round < 300 && !isAllWhole(); ++round) QTest::qWait(10);
    return texts.join(' ');
}

std::map<const QWidget*, QRect> placesOfButtons(const QWidget& window) {
    for (int round = 0; round < 5; ++round) QCoreApplication::processEvents();
    std::map<const QWidget*, QRect> places;
    for (const QWidget* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible())
            places[button] = {button->mapTo(&window, QPoint()), button->size()};
    }
    return places;
}

/// The buttons that `change` leaves in sight, but in another place.
QString movedBy(const QWidget& window, const std::function<void()>& change) {
    const auto before = placesOfButtons(window);
    change();
    QStringList names;
    for (const auto& [button, place] : placesOfButtons(window)) {
        if (before.contains(button) && before.at(button) != place) names << button->objectName();
    }
    return names.join(' ');
}

TEST(Layout, NothingIsCutOffInEitherLanguageAtAnySizeEvenWithALargeFont) {
    std::ignore = LiveWindow();  // The first window sets the font.
    const QFont usual = QApplication::font();
    for (const auto& [points, size] : {std::pair(11, QSize(1024, 640)),
                                       {11, QSize(1, 1)},
                                       {11, QSize(1920, 1080)},
                                       {18, QSize(1024, 640)}}) {
        QApplication::setFont(QFont(usual.family(), points));
        LiveWindow user({.rules = {.opening = OpeningRule::Swap2},
                         .timeControl = {TimeControl::Kind::PerGame, std::chrono::minutes(90)}});
        user.click("h8 h9 j10");
        for (const char* step :
             {"previous", "copy",      "chinese",         "study",   "bestMoves",
              "today",    "course",    ">continueCourse", "puzzles", ">ratedPuzzles",
              "english",  ">moreHelp", "today",           "course",  ">openings",
              "puzzles",  "study",     "bestMoves",       "play",    "resign",
              ">confirm"}) {
            // Those after a ">" are buttons.
            step[0] == '>' ? user.awaitAndClick(step + 1) : user.choose(step);
            QCoreApplication::processEvents();
            user.window.resize(size);
            EXPECT_EQ(cutOffIn(user.window).toStdString(), "")
                << points << " points, width " << size.width() << ", after " << step;
            EXPECT_NE(user.find("howToPlay"), nullptr) << "the toolbar is in sight";
        }
    }
    QApplication::setFont(usual);
}

TEST(Layout, TheBoardAndItsPanelSitTogetherAndGrowTogether) {
    LiveWindow user;
    int lastWidth = 0;
    for (const QSize size : {QSize(1366, 768), QSize(1920, 1080), QSize(3840, 2160)}) {
        user.window.resize(size);
        std::ignore = placesOfButtons(user.window);
        const QWidget& card = user.get("blackPlayer");
        const QPoint lastLine = user.board().mapTo(&user.window, user.board().positionOf(at("o8")));
        EXPECT_LT(card.mapTo(&user.window, QPoint()).x() - lastLine.x(), size.height() / 10);
        EXPECT_GT(card.width(), lastWidth * 6 / 5);
        lastWidth = card.width();
    }
    user.window.resize(1024, 640);
    std::ignore = placesOfButtons(user.window);
    EXPECT_EQ(user.window.size(), QSize(1024, 640)) << "it can shrink again";
    const QPoint centre = user.board().mapTo(&user.window, user.board().positionOf(at("h8")));
    user.clickButton("startCourse");
    std::ignore = placesOfButtons(user.window);
    EXPECT_EQ(user.board().mapTo(&user.window, user.board().positionOf(at("h8"))), centre);
}

TEST(Layout, TheLastCharacterOfAChineseParagraphIsNeverAloneOnItsLine) {
    for (const QString text :
         {"白棋已有活三，你没有挡。", "见到活三马上挡（第 9 手）。", "寒星（直指 1）"}) {
        const std::unique_ptr<Label> label(makeLabel(TextStyle::Plain, text));
        // With no room at all, every line is as short as it may be.
        QTextLayout layout(label->text(), label->font());
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WordWrap);
        layout.setTextOption(wrapping);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
            line.setLineWidth(1);
        layout.endLayout();
        const QString lastLine =
            label->text().mid(layout.lineAt(layout.lineCount() - 1).textStart());
        EXPECT_GE(
            std::ranges::count_if(lastLine, [](QChar letter) { return letter.isLetterOrNumber(); }),
            2);
    }
}

TEST(Layout, NoSummaryInNewGameIsCutOff) {
    LiveWindow user;
    for (const char* language : {"chinese", "english"}) {
        user.choose(language);
        user.choose("newGame");
        user.clickButton("moreSettings");
        auto& openings = user.get<QComboBox>("opening");
        for (int index = 0; index < openings.count(); ++index) {
            openings.setCurrentIndex(index);
            EXPECT_EQ(cutOffIn(*openings.window()), "");
        }
        user.clickButton("cancel");
    }
}

TEST(Layout, NothingIsCutOffInADialogOfTheMenus) {
    LiveWindow user;
    user.click("h8 h9 i9");
    user.choose("study");
    QStringList commands;
    for (const QAction* command : user.window.findChildren<QAction*>()) {
        if (command->isEnabled() && command->text().endsWith("…"))
            commands << command->objectName();
    }
    commands.removeAll("");
    ASSERT_GT(commands.size(), 20);
    for (const char* language : {"chinese", "english"}) {
        user.choose(language);
        for (const QString& command : commands) {
            user.choose(command);
            while (auto* dialog = user.find<QDialog>()) {
                const bool isOurs = !dialog->inherits("QFileDialog");
                EXPECT_EQ(isOurs ? cutOffIn(*dialog).toStdString() : "", "") << qPrintable(command);
                dialog->reject();
            }
        }
    }
}

TEST(Layout, NewGameStaysOnTheScreenAsItUnfolds) {
    LiveWindow user;
    user.choose("newGame");
    QWidget& dialog = *user.get("ok").window();
    const int screenBottom = dialog.screen()->availableGeometry().bottom();
    dialog.move(0, screenBottom - dialog.frameGeometry().height());
    const int foldedHeight = dialog.height();
    user.clickButton("moreSettings");
    AWAIT(dialog.height() > foldedHeight);
    EXPECT_LE(dialog.frameGeometry().bottom(), screenBottom);
}

TEST(Layout, TheResultOfAMatchIsNotCutOff) {
    LiveWindow user;
    user.choose("engineMatch");
    user.get<QSpinBox>("games").setValue(2);
    user.get<QSpinBox>("time").setValue(10);
    const auto playMatch = [&] {
        QTest::mouseClick(user.find("startMatch"), Qt::LeftButton);
        user.awaitText("2 of 2 games played");
    };
    EXPECT_EQ(movedBy(user.get("match"), playMatch), "");
    EXPECT_EQ(cutOffIn(user.get("match")), "");
    user.get("match").resize(1, 1);
    EXPECT_EQ(cutOffIn(user.get("match")), "");
}

TEST(Layout, NeitherANoticeNorSteppingMovesAButton) {
    LiveWindow user({.timeControl = {TimeControl::Kind::PerGame, std::chrono::minutes(90)}});
    user.click("h8 h9 i9 a1 i10 a2 i11 a3 i12 a4");
    const auto stepThrough = [&] {
        while (user.action("previous").isEnabled())
            EXPECT_EQ(movedBy(user.window, [&] { user.choose("previous"); }), "");
        EXPECT_EQ(movedBy(user.window, [&] { user.choose("last"); }), "");
    };
    EXPECT_EQ(movedBy(user.window, [&] { user.choose("copy"); }), "");
    EXPECT_TRUE(user.shows("has been copied"));
    EXPECT_EQ(movedBy(user.window, [&] { user.clickButton("dismiss"); }), "");
    stepThrough();
    EXPECT_EQ(movedBy(user.window, [&] { user.choose("pause"); }), "");
    user.choose("pause");
    EXPECT_EQ(movedBy(user.window, [&] { user.click("i13"); }), "");
    stepThrough();
    user.choose("study");
    stepThrough();
    EXPECT_EQ(movedBy(user.window, [&] { user.open("bad.sgf", "(;B[zz])"); }), "");
    EXPECT_EQ(movedBy(user.window, [&] { user.choose("review"); }), "");
}

}  // namespace
}  // namespace gomoku::test
