#pragma once

#include <vector>

#include <QMenu>
#include <QToolButton>

#include "app/control/game_controller.h"
#include "app/desktop/look/command_set.h"

namespace gomoku {

/// The toolbar's buttons and the switch between modes. Where there is too little room, the plainest
/// buttons lose their words, so that none is ever hidden.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    ToolRow(const CommandSet& commands, const GameController& controller, QMenu& languageMenu);

protected:
    bool event(QEvent* event) override;

private:
    void addButton(Command command, std::optional<Command> onlyInMode = std::nullopt);
    [[nodiscard]] bool isUseful(Command command) const;
    void fit();

    const CommandSet& commands_;
    const GameController& controller_;
    std::map<Command, QToolButton*> buttons_;
};

}  // namespace gomoku
