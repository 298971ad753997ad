#pragma once

#include <QTableView>

#include "app/control/current_game.h"

namespace gomoku {

/// The moves of the current line, two to a row. Choosing one goes to it.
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

}  // namespace gomoku
