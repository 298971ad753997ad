#pragma once

#include <QMainWindow>

#include "app/control/base/settings.h"
#include "app/control/learn/puzzle_book.h"
#include "app/control/session.h"
#include "app/desktop/look/command_set.h"

namespace gomoku {

class BoardView;

/// Puts the board, the panels and the commands together. They do the work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The arguments must outlive the window.
    MainWindow(GameController& controller, Session& session, Settings& settings, Translations& translations);

    [[nodiscard]] QAction& action(Command command) const { return commands_[command]; }
    [[nodiscard]] BoardView& board() const { return *board_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void updateTitle();

    const GameController& controller_;
    Session& session_;
    Settings& settings_;
    PuzzleBook puzzles_;
    CommandSet commands_;
    BoardView* board_ = nullptr;
    bool quitsUnsaved_ = false;
};

}  // namespace gomoku
