#pragma once

#include <vector>

#include "app/desktop/board/board_view.h"
#include "app/desktop/look/commands.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// One screen of the window, such as Play or Study. It has a board, a column of cards beside it,
/// commands and toolbar buttons. `PageStack` shows one page at a time, and a page asks for its turn
/// with `showRequested`.
class Page : public CommandGroup {
    Q_OBJECT

public:
    /// A button of the toolbar.
    struct ToolButton {
        QAction* action = nullptr;
        /// Whether the icon alone is clear, so that the button is among the first to lose its text.
        bool hasClearIcon = false;

        friend bool operator==(const ToolButton&, const ToolButton&) = default;
    };

    /// Pages may share a board, as Play and Study do.
    [[nodiscard]] BoardView& board() const { return board_; }
    [[nodiscard]] QWidget& side() const { return *side_; }

    /// The command that shows this page; null if the page is reached another way.
    [[nodiscard]] QAction* switchAction() const { return switch_; }

    [[nodiscard]] const std::vector<ToolButton>& toolButtons() const { return toolButtons_; }
    void setToolButtons(const std::vector<ToolButton>& buttons) {
        if (std::exchange(toolButtons_, buttons) != buttons) emit toolButtonsChanged();
    }

    /// Called just before another page is shown.
    virtual void leave() {}

signals:
    /// The page asks to become the current one.
    void showRequested();
    void toolButtonsChanged();

protected:
    Page(BoardView& board, QWidget* window) : CommandGroup(&board, window), board_(board) {}

    /// The layout for the cards beside the board.
    [[nodiscard]] QVBoxLayout& column() const { return *column_; }

    /// Adds the command that shows this page.
    QAction* addSwitch(const Command& command) {
        switch_ = add(command, Scope::Window);
        switch_->setCheckable(true);
        return switch_;
    }

private:
    BoardView& board_;
    QWidget* side_ = new QWidget;
    QVBoxLayout* column_ = layOutSideColumn(*side_);
    QAction* switch_ = nullptr;
    std::vector<ToolButton> toolButtons_;
};

}  // namespace gomoku
