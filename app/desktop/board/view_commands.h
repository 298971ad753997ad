#pragma once

#include <QObject>
#include <QTimer>

#include "app/desktop/board/board_presenter.h"
#include "app/desktop/look/command_set.h"

namespace gomoku {

/// The View menu: stepping through a record, and turning the board.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    ViewCommands(const CommandSet& commands, GameController& controller, BoardPresenter& presenter,
                 QObject* parent);

private:
    void connectStepping();
    [[nodiscard]] std::optional<NodeId> neighbouringVariation(int offset) const;
    void switchVariation(int offset);
    void setAutoplay(bool on);
    void updateActions();

    const CommandSet& commands_;
    GameController& controller_;
    BoardPresenter& presenter_;
    QTimer autoplay_;
};

}  // namespace gomoku
