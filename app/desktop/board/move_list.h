#pragma once

#include <QTableView>

#include "app/control/game/current_game.h"
#include "app/desktop/board/view_commands.h"

namespace gomoku {

/// A table of the moves in the current line, two to a row, with the coach's signs after a review.
/// Choosing a move takes the game's cursor there.
class MoveList : public QTableView {
    Q_OBJECT

public:
    explicit MoveList(CurrentGame& controller);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    void refresh();

    CurrentGame& controller_;
    Model* model_;
};

/// Makes the list of moves with the buttons that step through them underneath. The list takes the
/// spare height of its column, so the buttons never move.
[[nodiscard]] QWidget* makeMovesPanel(CurrentGame& controller, const ViewCommands& view);

}  // namespace gomoku
