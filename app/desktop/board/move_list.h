#pragma once

#include <QTableView>

#include "app/control/game_controller.h"

namespace gomoku {

/// The moves of the current line, two to a row. Choosing one goes to it.
class MoveList : public QTableView {
    Q_OBJECT

public:
    explicit MoveList(GameController& controller);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    void refresh();

    GameController& controller_;
    Model* model_;
};

}  // namespace gomoku
