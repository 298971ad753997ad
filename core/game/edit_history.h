#pragma once

#include <vector>

#include "core/game/game.h"

namespace gomoku {

/// The edits made to a game, to take back and to make again.
class EditHistory {
public:
    [[nodiscard]] bool canUndo() const { return !done_.empty(); }
    [[nodiscard]] bool canRedo() const { return !undone_.empty(); }

    /// With `continuesLast`, as for further typing, the edit is taken back together with the one
    /// before.
    void add(Game::Checkpoint before, Game::Checkpoint after, bool continuesLast = false);

    /// @pre `canUndo()`
    void undo(Game& game);
    /// @pre `canRedo()`
    void redo(Game& game);

private:
    struct Edit {
        Game::Checkpoint before;
        Game::Checkpoint after;
    };

    std::vector<Edit> done_;
    std::vector<Edit> undone_;
};

}  // namespace gomoku
