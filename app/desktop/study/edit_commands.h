#pragma once

#include <QObject>

#include "app/desktop/board/board_presenter.h"
#include "app/desktop/look/command_set.h"

namespace gomoku {

/// The Edit menu: changing a record's lines and information, and the tools that set up and mark.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(const CommandSet& commands, GameController& controller, BoardPresenter& presenter,
                 QWidget* window);

private:
    void connectEditing();
    void connectTools();
    void erase(Point point);
    void askForLabel(Point point);
    void askForInformation();
    void updateActions();

    const CommandSet& commands_;
    GameController& controller_;
    BoardPresenter& presenter_;
    QWidget* window_;
};

}  // namespace gomoku
