#pragma once

#include <QObject>

#include "app/control/storage/settings.h"
#include "app/desktop/commands/command_set.h"

namespace gomoku {

/// The switches, the language and the theme, and the Help menu.
class SettingCommands : public QObject {
    Q_OBJECT

public:
    SettingCommands(const CommandSet& commands, Settings& settings, Translations& translations,
                    QWidget* window);

private:
    static void showAbout(QWidget* window);
};

}  // namespace gomoku
