#pragma once

#include "app/control/explorer/explorer.h"

namespace gomoku {

/// What the explorer says of its sources, games and filter, in the current language. All is plain
/// text.
struct ExplorerWords {
    Q_DECLARE_TR_FUNCTIONS(ExplorerWords)

public:
    /// "1,204 games", "Library of 90 moves" or "Missing".
    [[nodiscard]] static QString contents(const AttachedSource& source);
    /// Names a source that is on and cannot answer; empty for any other.
    [[nodiscard]] static QString absence(const AttachedSource& source);

    /// "Ann – Bob", or a number for a game without names.
    [[nodiscard]] static QString players(const GameSummary& game);
    [[nodiscard]] static QString details(const Explorer::ListedGame& game);
    [[nodiscard]] static QString result(GameResult result);

    /// A line for each source that has the move.
    [[nodiscard]] static QString bySource(const Explorer::Answer& answer, const LookupMove& move);

    [[nodiscard]] static QString filter(const GameFilter& filter);
};

}  // namespace gomoku
