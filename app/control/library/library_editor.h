#pragma once

#include <deque>

#include "app/control/game/current_game.h"
#include "app/control/library/merging.h"
#include "core/rules/symmetry.h"

namespace gomoku {

/// Edits that go through a whole tree. Each is made on a copy, off the GUI thread, and then becomes
/// one step of undo. They take turns, and one starts again if the record is edited meanwhile.
class LibraryEditor : public QObject {
    Q_OBJECT

public:
    explicit LibraryEditor(CurrentGame& controller);

    [[nodiscard]] bool isBusy() const { return !edits_.empty(); }

    void transform(Symmetry symmetry, Step shift);
    void merge(const Record& record);
    /// Every game of each file. One that cannot be read or does not fit is left out, with a remark.
    void mergeFiles(const std::vector<Source>& files);
    void cancel();

signals:
    void busyChanged(bool isBusy);
    /// `share` is from 0 to 1.
    void progressed(double share);
    void merged(qsizetype addedMoves);
    void remarked(const QStringList& remarks);
    void failed(const QString& message);

private:
    struct Outcome {
        Game game;
        std::optional<qsizetype> addedMoves;  ///< If anything was merged.
        QStringList remarks;
    };
    using Edit = std::function<Result<Outcome>(Game, const LoadJob::Watch&)>;

    [[nodiscard]] static Outcome outcomeOf(const Merging& merging, Game game);
    void enqueue(const Edit& edit);
    void startFirst();
    void conclude(Result<Outcome> outcome, NodeId cursorAtStart);
    void abandon();

    CurrentGame& controller_;
    std::deque<Edit> edits_;
    Worker worker_;
};

}  // namespace gomoku
