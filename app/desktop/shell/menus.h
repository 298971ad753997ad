#pragma once

#include <QMenuBar>

#include "app/desktop/look/commands.h"

namespace gomoku {

/// Puts each command where it has asked to be.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void fill(QMenuBar& bar, const Commands& commands);
};

}  // namespace gomoku
