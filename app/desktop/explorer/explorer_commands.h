#pragma once

#include "app/control/explorer/database_jobs.h"
#include "app/control/explorer/explorer.h"
#include "app/control/session.h"
#include "app/desktop/board/board_presenter.h"
#include "app/desktop/look/commands.h"
#include "app/desktop/look/notices.h"

namespace gomoku {

/// The commands of the opening explorer: filtering, choosing sources, and importing and exporting
/// games. It owns the `Explorer`, its sources and the database jobs. `ExplorerPanel` shows the
/// results.
class ExplorerCommands : public CommandGroup {
    Q_OBJECT

public:
    ExplorerCommands(Session& session, CurrentGame& controller, BoardPresenter& board,
                     Settings& settings, Notices& notices, QWidget* parent);

    QAction* const exploreAction =
        add({"explore", QT_TR_NOOP("Explore this position"), "Ctrl+Shift+X"});
    QAction* const explorerSourcesAction =
        add({"explorerSources", QT_TR_NOOP("The explorer's sources…"), nullptr, nullptr,
             QT_TR_NOOP("Sources")});
    QAction* const filterGamesAction = add(
        {"filterGames", QT_TR_NOOP("Filter the games…"), nullptr, nullptr, QT_TR_NOOP("Filter")});
    QAction* const explorerOnBoardAction =
        add({"explorerOnBoard", QT_TR_NOOP("Show the explorer's moves on the board")});
    QAction* const importGamesAction =
        add({"importGames", QT_TR_NOOP("Import games into a database…")});
    QAction* const exportFoundGamesAction =
        add({"exportFoundGames", QT_TR_NOOP("Export the games with this position…")});
    QAction* const exportFilteredGamesAction =
        add({"exportFilteredGames", QT_TR_NOOP("Export all games that pass the filter…")});

    [[nodiscard]] AttachedSources& sources() { return sources_; }
    [[nodiscard]] Explorer& explorer() { return explorer_; }

signals:
    /// The user has chosen one of these commands, so the Explorer tab should come to the front.
    void panelRequested();

private:
    void connectCommands();
    void showSources();
    void askToImport();
    void askToExport(const std::optional<Position>& position);
    void connectJobs();

    Session& session_;
    CurrentGame& controller_;
    Settings& settings_;
    Notices& notices_;
    AttachedSources sources_;
    Explorer explorer_;
    DatabaseJobs jobs_;
};

}  // namespace gomoku
