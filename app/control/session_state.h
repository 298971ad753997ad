#pragma once

#include <vector>

#include <QJsonObject>

#include "app/control/game_controller.h"

namespace gomoku {

/// What a kept record does not say: where the user was in it, and how the game in play stood.
struct SessionState {
    std::vector<int> route;      ///< To the cursor.
    std::vector<int> lineRoute;  ///< To where stepping forward would end.
    Mode mode = Mode::Play;
    PlayState play;

    [[nodiscard]] static SessionState of(const GameController& controller);

    /// The state to go on with if `record` is newer than this one, going by what the record itself says.
    [[nodiscard]] SessionState caughtUpWith(const Record& record) const;

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static SessionState ofJson(const QJsonObject& json);
};

}  // namespace gomoku
