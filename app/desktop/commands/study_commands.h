#pragma once

#include <QObject>
#include <QTimer>

#include "app/desktop/board/board_presenter.h"
#include "app/desktop/commands/command_set.h"

namespace gomoku {

/// Stepping through a record, editing it, and turning the board.
class StudyCommands : public QObject {
    Q_OBJECT

public:
    StudyCommands(const CommandSet& commands, GameController& controller, BoardPresenter& presenter,
                  QWidget* window);

private:
    void connectStepping();
    void connectEditing();
    void connectTools();
    [[nodiscard]] std::optional<NodeId> neighbouringVariation(int offset) const;
    void switchVariation(int offset);
    void setAutoplay(bool on);
    void erase(Point point);
    void askForLabel(Point point);
    void askForInformation();
    void updateActions();

    const CommandSet& commands_;
    GameController& controller_;
    BoardPresenter& presenter_;
    QWidget* window_;
    QTimer autoplay_;
};

}  // namespace gomoku
