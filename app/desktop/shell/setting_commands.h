#pragma once

#include "app/control/base/settings.h"
#include "app/desktop/look/commands.h"

namespace gomoku {

/// The switches, the language and the theme.
class SettingCommands : public CommandGroup {
    Q_OBJECT

public:
    SettingCommands(Commands& commands, Settings& settings, Translations& translations);

private:
    QAction& addSwitch(const Command& command, Settings::Switch which);
    void addLanguages(Translations& translations);
    void addThemes();

    Settings& settings_;
};

}  // namespace gomoku
