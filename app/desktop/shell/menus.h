#pragma once

#include <QMainWindow>
#include <QMenu>

#include "app/desktop/look/command_set.h"

namespace gomoku {

class GameController;

/// Where each command stands in the menus and on the toolbar.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void build(QMainWindow& window, const CommandSet& commands, const GameController& controller,
                      QMenu& recentFiles, QMenu& encodings);
};

}  // namespace gomoku
