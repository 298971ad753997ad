#pragma once

#include <QObject>

#include "app/desktop/look/command_set.h"

namespace gomoku {

/// The Help menu.
class HelpCommands : public QObject {
    Q_OBJECT

public:
    HelpCommands(const CommandSet& commands, QWidget* window);

private:
    static void showAbout(QWidget* window);
};

}  // namespace gomoku
