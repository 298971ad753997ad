#pragma once

#include <vector>

#include <QJsonObject>

#include "app/control/documents/source.h"
#include "app/control/game_controller.h"

namespace gomoku {

/// What the saved game itself does not say.
struct SessionState {
    std::vector<int> route;      ///< To the cursor.
    std::vector<int> lineRoute;  ///< To where redo would end.
    Players players;
    Mode mode = Mode::Play;
    Clock clock;
    std::optional<Source> source;
    bool edited = false;   ///< Played or edited here, and so worth a place in the history.
    bool unsaved = false;  ///< Different from its source.
    bool scored = false;   ///< Counted on the scoreboard already, or not to be.

    /// Tells whether the saved game is the one that the routes belong to: a kill may come between the two
    /// files.
    QString gameDigest;

    /// The state to go on with if the saved game is newer than this one, going by what `record` itself says.
    [[nodiscard]] SessionState caughtUpWith(const Record& record, const QString& digest) const;

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static SessionState ofJson(const QJsonObject& json);

    [[nodiscard]] static QString digestOf(std::string_view sgf);
};

}  // namespace gomoku
