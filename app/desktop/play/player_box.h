#pragma once

#include <QComboBox>

#include "app/control/play/player.h"

namespace gomoku {

/// Everyone who can take a seat: a person, the levels, the user's `engines`, and `current` if it is
/// another.
[[nodiscard]] std::vector<Player> playersOnOffer(const std::vector<EngineProgram>& engines,
                                                 const Player& current);

/// A choice among players.
class PlayerBox : public QComboBox {
public:
    /// Fills it, with `describe` giving each one's text.
    void offer(std::vector<Player> players, const Player& current,
               const std::function<QString(const Player&)>& describe, const QIcon& icon = {});

    [[nodiscard]] Player player() const {
        return currentIndex() < 0 ? Player{} : players_.at(currentIndex());
    }

private:
    std::vector<Player> players_;
};

}  // namespace gomoku
