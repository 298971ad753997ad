#pragma once

#include <vector>

#include "app/control/base/settings.h"
#include "app/control/session.h"
#include "app/desktop/board/board_presenter.h"
#include "app/desktop/look/commands.h"
#include "app/desktop/look/notices.h"

namespace gomoku {

/// What the window offers to every feature. All of it lives as long as the window.
struct Desk {
    Commands& commands;
    Notices& notices;
    Settings& settings;
    Session& session;

    /// The user's game, and the board that shows it.
    CurrentGame& controller;
    BoardPresenter& board;
};

/// One screen: a board, the column beside it, commands and a toolbar. One is on show at a time.
class Activity : public CommandGroup {
    Q_OBJECT

public:
    /// A button of the toolbar.
    struct Tool {
        const char* command = nullptr;
        /// Whether its icon says enough, so that it is among the first to lose its words.
        bool isPlain = false;
    };

    /// Activities may share one.
    [[nodiscard]] BoardView& board() const { return board_; }
    [[nodiscard]] QWidget& side() const { return *side_; }

    /// Its place in the switch between activities; null if it is reached another way.
    [[nodiscard]] QAction* switchAction() const { return switch_; }

    [[nodiscard]] virtual std::vector<Tool> tools() const = 0;

    /// Another activity is about to be shown.
    virtual void leave() {}

signals:
    /// It asks to be shown.
    void wanted();
    void toolsChanged();

protected:
    Activity(Commands& commands, BoardView& board);

    /// For the cards beside the board.
    [[nodiscard]] QVBoxLayout& column() const { return *column_; }

    QAction& addSwitch(Command command);

private:
    BoardView& board_;
    QWidget* side_ = new QWidget;
    QVBoxLayout* column_ = layOutSideColumn(*side_);
    QAction* switch_ = nullptr;
};

}  // namespace gomoku
