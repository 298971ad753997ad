#pragma once

#include <QToolButton>

#include "app/control/library/transpositions.h"
#include "app/desktop/board/activity.h"

namespace gomoku {

/// Shows where else the position is in the record, and jumps there.
class TranspositionCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit TranspositionCommands(const Desk& desk);

    /// It is hidden while there is no other place. Whoever lays it out owns it.
    [[nodiscard]] QWidget& button() const { return *button_; }

private:
    void fillMenu();
    void refresh();

    CurrentGame& controller_;
    Transpositions transpositions_;
    QToolButton* button_ = makeToolButton();
    QMenu* menu_ = new QMenu(button_);
};

}  // namespace gomoku
