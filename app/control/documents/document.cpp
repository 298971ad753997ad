#include "app/control/documents/document.h"

#include <atomic>

namespace gomoku {
namespace {

constexpr std::size_t editsKept = 1000;

std::uint64_t nextDocumentNumber() {
    static std::atomic<std::uint64_t> count = 0;
    return ++count;
}

bool differs(const Record& later, const Record& earlier) {
    return later.info != earlier.info || later.rules != earlier.rules ||
           later.isRuleAssumed != earlier.isRuleAssumed ||
           later.tree.size() != earlier.tree.size() ||
           !later.tree.touchedSince(earlier.tree).empty();
}

}  // namespace

Document::Document(Game game) : Document(std::move(game), Origin()) {}

Document::Document(Game game, Origin origin)
    : now_{.game = std::move(game), .version = {nextDocumentNumber()}, .isEdited = origin.isEdited},
      source_(std::move(origin.source)) {
    if (!origin.isUnsaved) savedVersion_ = now_.version;
}

Game Document::draft() const {
    // Whoever holds the id of a node that was undone must not find another node under it.
    Game game = now_.game;
    game.reserveIds(idsUsed_);
    return game;
}

void Document::edit(const Change& change, bool continuesLast) {
    apply(change, true, continuesLast);
}

void Document::annotate(const Change& change) {
    apply(change, now_.isEdited, false);
}

void Document::apply(const Change& change, bool isEdited, bool continuesLast) {
    Snapshot before{draft(), now_.version, now_.isEdited};
    Snapshot after{before.game, {now_.version.document, editsMade_ + 1}, isEdited};
    change(after.game);
    if (!differs(after.game.record(), before.game.record())) {
        goTo(after.game.cursor());
        return;
    }

    if (continuesLast && canUndo() && !canRedo()) {
        done_.back().after = Snapshot(after);
    } else {
        done_.push_back({std::move(before), after});
    }
    if (done_.size() > editsKept) done_.pop_front();
    undone_.clear();
    ++editsMade_;
    idsUsed_ = after.game.tree().size();
    now_ = std::move(after);
}

void Document::undo() {
    Snapshot before = done_.back().before;
    undone_.push_back(std::move(done_.back()));
    done_.pop_back();
    now_ = std::move(before);
}

void Document::redo() {
    Snapshot after = undone_.back().after;
    done_.push_back(std::move(undone_.back()));
    undone_.pop_back();
    now_ = std::move(after);
}

void Document::markSaved(Version version, Source source) {
    savedVersion_ = version;
    hasSourceChanged_ = false;
    source_ = std::move(source);
}

void Document::markSourceChanged() {
    hasSourceChanged_ = true;
    savedVersion_.reset();
}

}  // namespace gomoku
