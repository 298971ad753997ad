#pragma once

#include <QTimer>

#include "app/desktop/board/activity.h"

namespace gomoku {

/// Stepping through a record, and turning the board.
class ViewCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit ViewCommands(const Desk& desk);

private:
    void addStepping();
    void addTurning();
    [[nodiscard]] NodeId end() const;
    [[nodiscard]] std::optional<NodeId> neighbouringVariation(int offset) const;
    void switchVariation(int offset);
    void setAutoplay(bool on);
    void updateActions();

    CurrentGame& controller_;
    BoardPresenter& presenter_;
    QTimer autoplay_;
};

}  // namespace gomoku
