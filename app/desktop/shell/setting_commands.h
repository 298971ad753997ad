#pragma once

#include <QObject>

#include "app/control/base/settings.h"
#include "app/desktop/look/command_set.h"

namespace gomoku {

/// The Settings menu: the switches, the language and the theme.
class SettingCommands : public QObject {
    Q_OBJECT

public:
    SettingCommands(const CommandSet& commands, Settings& settings, Translations& translations,
                    QObject* parent);
};

}  // namespace gomoku
