#pragma once

#include "app/desktop/play/game_commands.h"

namespace gomoku {

/// Playing the user's game: the players, their clocks, and whatever they have to decide.
class PlayActivity : public Activity {
    Q_OBJECT

public:
    explicit PlayActivity(const Desk& desk);

    [[nodiscard]] std::vector<Tool> tools() const override;
    void leave() override { controller_->setPaused(true); }

private:
    void addCards(const Desk& desk, GameCommands& game);
    void addCoachCards(const Desk& desk);
    void markThreats(BoardPicture& picture) const;

    CurrentGame& controller_;
    const Settings& settings_;
};

}  // namespace gomoku
