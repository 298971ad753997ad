#include <QComboBox>
#include <QFileDialog>
#include <QToolButton>

#include <gtest/gtest.h>

#include "app/desktop/learn/practice_activity.h"
#include "core/formats/write.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

/// Somebody who does anything that the window allows, as a seed dictates. When the engine's results
/// arrive is up to the machine, so a seed fixes the choices but not what they meet.
class RandomUser {
public:
    explicit RandomUser(std::uint64_t seed) : random_(seed) {
        user_.settings.setThinkingTime(std::chrono::seconds(1));
    }

    void act() {
        const int lot = random_.between(0, 99);
        if (QDialog* dialog = user_.find<QDialog>()) {
            useDialog(*dialog);
        } else if (lot < 50) {
            user_.click(toText(somePoint()));
        } else if (lot < 62) {
            pressKeys();
        } else if (lot < 84) {
            chooseCommand();
        } else if (lot < 94) {
            clickButtonIn(user_.window);
        } else if (lot < 96) {
            load();
        } else if (lot < 98) {
            startGame();
        } else {
            QTest::qWait(random_.between(1, 25));
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void checkView() const {
        const GameController* shown = &user_.controller;
        for (const PracticeActivity* practice : user_.window.findChildren<PracticeActivity*>()) {
            if (practice->board().isVisible()) shown = &practice->controller();
        }
        const GameController& controller = *shown;
        const BoardPicture& picture = user_.picture();
        Board expected =
            controller.isPaused() ? Board(controller.game().rules().size) : controller.position().board();
        // Showing a missed win lifts the stone that was played instead.
        if (picture.advice.badMove && picture.board.isEmpty(*picture.advice.badMove))
            expected.set(*picture.advice.badMove, std::nullopt);
        ASSERT_TRUE(picture.board == expected);
    }

    void checkSavedGame() {
        ASSERT_TRUE(user_.session.flush());
        const bool isOnlyBrowsed =
            user_.session.files().source() && !QFile::exists(user_.scratch.folders().currentGame());
        const Record saved = readOne(isOnlyBrowsed ? Files::read(user_.session.files().source()->path).value()
                                                   : user_.scratch.read("data/current.sgf"));
        ASSERT_EQ(formats::writeSgf(saved), formats::writeSgf(user_.controller.game().record()));
    }

private:
    template <typename Items>
    auto oneOf(const Items& items) {
        return *std::next(items.begin(), random_.between(0, static_cast<int>(items.size()) - 1));
    }

    /// Mostly near the centre, so that games are won and fouls arise.
    Point somePoint() {
        const Size size = user_.picture().board.size();
        const Point near = size.centre().moved({random_.between(-3, 3), random_.between(-3, 3)});
        return size.contains(near) && random_.fraction() < 0.9 ? near : oneOf(size.points());
    }

    void pressKeys() {
        if (QApplication::focusWidget() == nullptr) user_.activate();
        auto* board = user_.find<BoardView>();
        if (random_.fraction() < 0.3) QTest::keyClicks(board, QString::fromStdString(toText(somePoint())));
        QTest::keyClick(
            board, oneOf(std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                    Qt::Key_Down, Qt::Key_Escape, Qt::Key_Backspace}));
    }

    void chooseCommand() {
        QList<QAction*> actions = user_.window.actions();
        actions.removeIf(
            [&](const QAction* action) { return !action->isEnabled() || action == &user_.action("quit"); });
        oneOf(actions)->trigger();
    }

    void clickButtonIn(const QWidget& window) {
        QList<QAbstractButton*> buttons = window.findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) {
            const auto* tool = qobject_cast<const QToolButton*>(button);
            return !button->isVisible() || !button->isEnabled() ||
                   (tool != nullptr && tool->popupMode() == QToolButton::InstantPopup);
        });
        if (!buttons.isEmpty()) QTest::mouseClick(oneOf(buttons), Qt::LeftButton);
    }

    /// A file dialog could be led anywhere on the machine, so it is only ever cancelled.
    void useDialog(QDialog& dialog) {
        const QList<QComboBox*> boxes = dialog.findChildren<QComboBox*>();
        if (qobject_cast<QFileDialog*>(&dialog) != nullptr || random_.fraction() < 0.2) {
            dialog.reject();
        } else if (!boxes.isEmpty() && random_.fraction() < 0.5) {
            QComboBox* box = oneOf(boxes);
            box->setCurrentIndex(random_.between(0, box->count() - 1));
        } else {
            clickButtonIn(dialog);
        }
    }

    void load() {
        const std::array files{
            "(;GM[4]SZ[15]RU[renju];B[hh]C[注](;W[hg];B[ig])(;W[ig]LB[aa:A]))(;GM[4]SZ[9]AB[dd][ed][fd]AW[aa]"
            "PL[B])",
            "h8 c3 h10 d3 k8 e3 a15 f3 g3 b3", "(;GM[4]SZ[7];B[aa];B[aa];W[];W[];XTAKE[B];XOFFER[bb])",
            "(;GM[4]SZ[15]XOPENING[rif];B[hh];W[hg];B[ig];XTAKE[B];W[aa];XOFFER[bb];XOFFER[bb];XDECLARE[9];B["
            "cc])",
            "(;GM[4]SZ[15];B[zz"};
        // Each has a name of its own, because the one on the board must stay as it is.
        user_.session.files().open(
            {.path = user_.scratch.write(QString::number(++filesMade_), oneOf(files))});
    }

    void startGame() {
        GameSetup setup{.rules = {.size = {random_.between(3, 16), random_.between(3, 16)},
                                  .winRule = oneOf(winRules),
                                  .foulPolicy = oneOf(std::array{FoulPolicy::Refuse, FoulPolicy::Lose})}};
        if (random_.fraction() < 0.4) setup.rules.opening = oneOf(openingRules);
        if (random_.fraction() < 0.3)
            setup.timeControl = {TimeControl::Kind::PerMove, std::chrono::seconds(1)};
        for (const Seat seat : seats) {
            if (random_.fraction() < 0.4)
                setup.players[seat] = random_.fraction() < 0.1
                                          ? Player{.engine = EngineProgram{GOMOKU_PBRAIN, {"--level", "3"}}}
                                          : Player{random_.between(1, 8)};
        }
        if (!setup.rules.error()) user_.controller.newGame(setup);
    }

    engine::Random random_;
    LiveWindow user_;
    int filesMade_ = 0;
};

int fromEnvironment(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

TEST(RandomUser, TheViewTheGameAndTheSavedFileAlwaysAgree) {
    constexpr int actionsPerWindow = 2000;
    const int total = fromEnvironment("GOMOKU_RANDOM_ACTIONS", 1500);
    for (int done = 0, seed = fromEnvironment("GOMOKU_RANDOM_SEED", 1); done < total; ++seed) {
        RandomUser user(seed);
        for (int action = 1; action <= actionsPerWindow && done < total; ++action, ++done) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", action " + std::to_string(action));
            user.act();
            user.checkView();
            if (action % 25 == 0) user.checkSavedGame();
            if (HasFailure()) return;
        }
    }
}

}  // namespace
}  // namespace gomoku::test
