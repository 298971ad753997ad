#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QTest>

#include "app/desktop/board/board_view.h"
#include "app/desktop/shell/main_window.h"
#include "tests/support/scratch.h"

namespace gomoku::test {

/// The whole program in a real window, and the things that a user does to it.
class LiveWindow {
public:
    explicit LiveWindow(const GameSetup& setup = {}, GameController::MoveSearch search = {},
                        GameClock::Now now = {})
        : controller(std::move(search), std::move(now)) {
        settings.setOn(Settings::Switch::Sound, false);
        session.resume(setup);
        window.show();
        activate();
    }

    void activate() {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            throw std::runtime_error("the window did not become active");
    }

    /// On whichever board is on show.
    void click(const std::string& names) const {
        BoardView* board = find<BoardView>();
        for (const Point point : points(names))
            QTest::mouseClick(board->viewport(), Qt::LeftButton, {}, board->positionOf(point));
    }

    /// Keys go to whatever has the focus. A line feed is Enter.
    static void type(const QString& keys) {
        for (const QChar key : keys) {
            key == '\n' ? press(Qt::Key_Return) : QTest::keyClicks(QApplication::focusWidget(), QString(key));
        }
    }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    /// The visible widget of this kind, with this text if one is given; null if there is none.
    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& text = {}) const {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible() && (text.isEmpty() || widget->property("text").toString().contains(text)))
                return widget;
        }
        return nullptr;
    }
    [[nodiscard]] bool shows(const QString& text) const { return find<QLabel>(text) != nullptr; }

    /// In the topmost dialog, if one is open.
    void clickButton(const QString& text) {
        QCoreApplication::processEvents();  // The toolbar shows its buttons when it is next laid out.
        const QWidget* top =
            QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window;
        for (QAbstractButton* button : top->findChildren<QAbstractButton*>()) {
            if (!button->isVisible() || !button->text().remove('&').startsWith(text)) continue;
            QTest::mouseClick(button, Qt::LeftButton);
            if (QApplication::activeModalWidget() == nullptr) activate();
            return;
        }
        throw std::runtime_error("no button " + text.toStdString());
    }

    void choose(Command command) const {
        if (!window.action(command).isEnabled())
            throw std::runtime_error("disabled: " + window.action(command).text().toStdString());
        window.action(command).trigger();
    }

    template <typename Condition>
    static void await(Condition condition) {
        if (!QTest::qWaitFor(condition, 60'000)) throw std::runtime_error("what was awaited never came");
    }

    void open(const QString& name, std::string_view bytes) {
        session.files().open({.path = scratch.write(name, bytes)});
        await([&] { return !session.files().isLoading(); });
    }

    [[nodiscard]] const BoardPicture& picture() const { return find<BoardView>()->picture(); }
    [[nodiscard]] std::string mainLine() const { return mainLineOf(controller.game().record()); }

    Scratch scratch;
    Translations translations{Language::English};
    Settings settings{scratch.folders().settings()};
    GameController controller;
    Session session{controller, scratch.folders()};
    MainWindow window{controller, session, settings, translations};
};

}  // namespace gomoku::test
