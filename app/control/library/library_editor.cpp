#include "app/control/library/library_editor.h"

#include "app/control/base/files.h"
#include "app/control/play/words.h"
#include "core/game/edits.h"

namespace gomoku {

LibraryEditor::LibraryEditor(CurrentGame& controller) : controller_(controller) {
    connect(&controller, &CurrentGame::gameReplaced, this, &LibraryEditor::abandon);
    connect(&controller, &CurrentGame::modeChanged, this, &LibraryEditor::abandon);
}

void LibraryEditor::transform(Symmetry symmetry, Step shift) {
    enqueue([symmetry, shift](const Game& game, const LoadJob::Watch& watch) -> Result<Outcome> {
        auto moved = transformed(game, symmetry, shift, watch.stop);
        if (moved) return Outcome{.game = std::move(*moved)};
        return tl::unexpected(tr("Nothing was shifted: in some line, %1 would leave the board.")
                                  .arg(Words::point(moved.error())));
    });
}

/// The cursor goes to the end of a single game, to show where and which way up it has landed.
LibraryEditor::Outcome LibraryEditor::outcomeOf(const Merging& merging, Game game) {
    replaceTree(game, merging.library().tree);
    if (merging.addedRecords() == 0) return {.game = std::move(game)};
    if (merging.addedRecords() == 1) game.goTo(merging.end());
    return {std::move(game), static_cast<qsizetype>(merging.addedMoves()),
            merging.remarksOnRules()};
}

void LibraryEditor::merge(const Record& record) {
    enqueue([record](Game game, const LoadJob::Watch& watch) -> Result<Outcome> {
        Merging merging(game.record(), watch.stop);
        const Result<> added = merging.add(record);
        if (!added) return tl::unexpected(tr("The record was not merged. %1").arg(added.error()));
        return outcomeOf(merging, std::move(game));
    });
}

void LibraryEditor::mergeFiles(const std::vector<Source>& files) {
    enqueue([files](Game game, const LoadJob::Watch& watch) -> Result<Outcome> {
        Merging merging(game.record(), watch.stop);
        QStringList remarks;
        const auto count = static_cast<double>(files.size());
        double done = 0;
        for (const Source& file : files) {
            // Reading is taken for half of the work.
            const auto progress = [&](double share) { watch.progress((done + share / 2) / count); };
            const Result<Opened> opened = LoadJob::file(file, {watch.stop, progress});
            if (opened) {
                remarks << opened->remarks
                        << merging.addGames(opened->games, Files::shortNameOf(file.path));
            } else {
                remarks << opened.error();
            }
            ++done;
        }
        Outcome outcome = outcomeOf(merging, std::move(game));
        outcome.remarks << remarks;
        return outcome;
    });
}

void LibraryEditor::enqueue(const Edit& edit) {
    edits_.push_back(edit);
    if (edits_.size() > 1) return;
    emit busyChanged(true);
    startFirst();
}

void LibraryEditor::startFirst() {
    const auto work = [this, edit = edits_.front(),
                       draft = controller_->document().draft()](const Worker::Job& job) {
        const auto progress = [&](double share) {
            job.report([this, share] { emit progressed(share); });
        };
        return edit(draft, {job.stop, progress});
    };
    const auto done = [this, revision = controller_->document().revision(),
                       cursor = controller_->game().cursor()](Result<Outcome> outcome) {
        revision == controller_->document().revision() ? conclude(std::move(outcome), cursor)
                                                       : startFirst();
    };
    worker_.start(work, done);
}

void LibraryEditor::conclude(Result<Outcome> outcome, NodeId cursorAtStart) {
    if (!outcome) {
        cancel();
        emit failed(outcome.error());
        return;
    }
    // Someone who has stepped on meanwhile stays there. No edit here changes the route to a move.
    if (controller_->game().cursor() != cursorAtStart)
        outcome->game.follow(controller_->game().route());
    controller_->edit([&](Game& game) { game = std::move(outcome->game); });
    edits_.pop_front();
    if (edits_.empty()) {
        emit busyChanged(false);
    } else {
        startFirst();
    }
    if (outcome->addedMoves) emit merged(*outcome->addedMoves);
    if (!outcome->remarks.isEmpty()) emit remarked(outcome->remarks);
}

void LibraryEditor::cancel() {
    if (!isBusy()) return;
    worker_.cancel();
    edits_.clear();
    emit busyChanged(false);
}

void LibraryEditor::abandon() {
    if (!isBusy()) return;
    cancel();
    emit failed(tr("You left the record before the change was ready, so it is as it was."));
}

}  // namespace gomoku
