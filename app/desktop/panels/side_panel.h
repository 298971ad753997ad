#pragma once

#include <QWidget>

#include "app/control/session.h"
#include "app/desktop/commands/command_set.h"

namespace gomoku {

/// The column of cards beside the board. Some are for Play and some for Study.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    /// It takes `notice` as its first card.
    SidePanel(GameController& controller, const Session& session, const CommandSet& commands,
              QWidget& notice);

signals:
    /// With a level, if it is another than last time.
    void playAgainChosen(std::optional<int> level);
};

}  // namespace gomoku
