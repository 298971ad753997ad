#include "app/desktop/board/moves_panel.h"

#include "app/desktop/board/move_list.h"

namespace gomoku {

QWidget* makeMovesPanel(const Desk& desk) {
    auto* panel = new QWidget;
    Card* moves = inCard(new MoveList(desk.controller));
    moves->setMinimumHeight(2 * panel->fontMetrics().height() + 24);
    QList<QAction*> steps;
    for (const char* name : {"first", "previous", "autoplay", "next", "last"})
        steps << &desk.commands[name];

    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(7);
    layout->addWidget(moves, 1);
    layout->addWidget(makeButtonRow(steps));
    return panel;
}

}  // namespace gomoku
