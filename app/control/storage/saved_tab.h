#pragma once

#include "app/control/documents/source.h"
#include "app/control/play/play_state.h"

namespace gomoku {

enum class TabKind : std::uint8_t {
    Game,     ///< Begun with New game, which also ends it.
    Study,    ///< Open until it is closed.
    Visit,    ///< A game from a list, which gives way to the next unless it has been edited.
    StandIn,  ///< The empty board that is on show while another tab is being read.
};

/// All that is kept of a tab besides its record.
struct TabState {
    TabKind kind = TabKind::Study;
    std::optional<Source> source;
    bool isEdited = false;
    bool isUnsaved = false;
    /// The title and the players, which name the tab before its record has been read.
    GameInfo info;
    /// SGF has no way to say this.
    std::optional<WinRule> assumedRule;

    std::vector<int> cursor;   ///< See `Game::route`.
    std::vector<int> lineEnd;  ///< Where stepping forward would end.
    Mode mode = Mode::Study;
    PlayState play{.scoring = Scoring::Closed};
};

/// Where a tab's record is in the program's own folder.
struct AutosaveFile {
    QString path;    ///< Empty if there is none, as for a file that is only browsed.
    QString digest;  ///< Its fingerprint, if that is known. A kill may come between it and its state.
    QString copy;    ///< If it holds only the changes to a large record: our copy of that record.
};

/// One entry of a window's state file.
struct SavedTab {
    TabState state;
    AutosaveFile file;
};

struct SavedWindow {
    std::vector<SavedTab> tabs;
    std::size_t front = 0;
};

}  // namespace gomoku
