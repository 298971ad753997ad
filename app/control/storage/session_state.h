#pragma once

#include <vector>

#include <QJsonObject>

#include "app/control/game_controller.h"
#include "core/formats/read.h"

namespace gomoku {

/// The user's file that the game on the board came from, or was last saved to.
struct Source {
    QString path;
    QString encoding;  ///< Empty unless the user chose one.
    int index = 0;     ///< Of the game in the file.
    int gameCount = 1;
    bool isSgf = false;
    /// How the command line filled in or overrode the file's rules.
    Rules defaults;
    std::optional<WinRule> winRule;

    [[nodiscard]] formats::ReadOptions readOptions() const {
        return {defaults, winRule, encoding.toStdString()};
    }
};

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

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static SessionState ofJson(const QJsonObject& json);

    [[nodiscard]] static QString digestOf(std::string_view sgf);
};

}  // namespace gomoku
