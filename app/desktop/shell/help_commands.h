#pragma once

#include "app/desktop/look/commands.h"

namespace gomoku {

/// Commands about the program itself.
class HelpCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit HelpCommands(Commands& commands);

private:
    void showAbout();
};

}  // namespace gomoku
