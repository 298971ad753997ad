#pragma once

#include "app/control/library/library_editor.h"
#include "app/desktop/board/activity.h"

namespace gomoku {

/// Merging, exporting a branch, reordering variations, and turning or shifting a record.
class LibraryCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit LibraryCommands(const Desk& desk);

private:
    void addMerging();
    void addReordering();
    void addTurning();
    void followEditor(Notices& notices);
    void askForFilesToMerge();
    void fillLibraryMenu(QMenu& menu);
    /// Merges the record that is on the board now into the one that is there when it is called.
    [[nodiscard]] Workspace::Then mergeLater();
    void askWhereToExport();
    void transformAsSeen(Symmetry symmetry, Step shift);
    void updateActions();

    CurrentGame& controller_;
    const BoardPresenter& presenter_;
    Workspace& workspace_;
    GameFiles& files_;
    Settings& settings_;
    LibraryEditor editor_;
    QList<QAction*> turns_;
};

}  // namespace gomoku
