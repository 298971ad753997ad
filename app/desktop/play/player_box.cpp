#include "app/desktop/play/player_box.h"

#include "core/engine/levels.h"

namespace gomoku {

std::vector<Player> playersOnOffer(const std::vector<EngineProgram>& engines,
                                   const Player& current) {
    std::vector<Player> players{Player{}};
    for (int level = engine::lowestLevel; level <= engine::highestLevel; ++level)
        players.push_back({level});
    for (const EngineProgram& program : engines) players.push_back({.engine = program});
    if (std::ranges::count(players, current) == 0) players.push_back(current);
    return players;
}

void PlayerBox::offer(std::vector<Player> players, const Player& current,
                      const std::function<QString(const Player&)>& describe, const QIcon& icon) {
    clear();
    players_ = std::move(players);
    for (const Player& player : players_) {
        addItem(icon, describe(player));
        if (player == current) setCurrentIndex(count() - 1);
    }
    setMaxVisibleItems(20);
}

}  // namespace gomoku
