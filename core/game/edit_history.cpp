#include "core/game/edit_history.h"

namespace gomoku {
namespace {

constexpr std::size_t editsKept = 1000;

}  // namespace

void EditHistory::add(Game::Checkpoint before, Game::Checkpoint after, bool continuesLast) {
    if (continuesLast && canUndo() && !canRedo()) {
        done_.back().after = std::move(after);
        return;
    }
    undone_.clear();
    if (done_.size() == editsKept) done_.erase(done_.begin());
    done_.push_back({std::move(before), std::move(after)});
}

void EditHistory::undo(Game& game) {
    game.restore(done_.back().before);
    undone_.push_back(std::move(done_.back()));
    done_.pop_back();
}

void EditHistory::redo(Game& game) {
    game.restore(undone_.back().after);
    done_.push_back(std::move(undone_.back()));
    undone_.pop_back();
}

}  // namespace gomoku
