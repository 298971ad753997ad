#include "app/desktop/explorer/explorer_commands.h"

#include <QFileInfo>

#include "app/desktop/documents/suggested_path.h"
#include "app/desktop/explorer/file_choices.h"
#include "app/desktop/explorer/filter_dialog.h"
#include "app/desktop/explorer/import_dialog.h"
#include "app/desktop/explorer/sources_dialog.h"

namespace gomoku {

ExplorerCommands::ExplorerCommands(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()),
      desk_(desk),
      sources_(desk.settings, desk.session.folders().history(),
               [this](const QString& path) {
                   return desk_.session.workspace().keptIn(path).has_value();
               }),
      explorer_(desk.controller, sources_),
      jobs_(sources_) {
    addCommands();
    followJobs();
    connect(&explorer_, &Explorer::failed, &desk.notices, &Notices::showProblem);
    connect(&explorer_, &Explorer::gameFetched, this,
            [this](const Game& game) { desk_.session.workspace().visit(game); });
}

void ExplorerCommands::addCommands() {
    constexpr MenuPlace exploring{Menu::Library, 5};
    add({"explore", QT_TR_NOOP("Explore this position"), exploring, "Ctrl+Shift+X"}, this,
        &ExplorerCommands::consult);
    add({"explorerSources", QT_TR_NOOP("The explorer's sources…"), exploring, nullptr, nullptr,
         QT_TR_NOOP("Sources")},
        this, &ExplorerCommands::showSources);
    add({"filterGames", QT_TR_NOOP("Filter the games…"), exploring, nullptr, nullptr,
         QT_TR_NOOP("Filter")},
        this, [this] {
            consult();
            present(new FilterDialog(explorer_, window()));
        });
    QAction& onBoard =
        add({"explorerOnBoard", QT_TR_NOOP("Show the explorer's moves on the board"), exploring});
    onBoard.setCheckable(true);
    onBoard.setChecked(desk_.settings.value("explorerOnBoard").toBool(true));
    connect(&onBoard, &QAction::toggled, this,
            [this](bool isOn) { desk_.settings.set("explorerOnBoard", isOn); });

    constexpr MenuPlace storing{Menu::Library, 6};
    add({"importGames", QT_TR_NOOP("Import games into a database…"), storing}, this,
        &ExplorerCommands::askToImport);
    add({"exportFoundGames", QT_TR_NOOP("Export the games with this position…"), storing}, this,
        [this] { askToExport(desk_.controller->position()); });
    add({"exportFilteredGames", QT_TR_NOOP("Export all games that pass the filter…"), storing},
        this, [this] { askToExport(std::nullopt); });
}

void ExplorerCommands::followJobs() {
    connect(&jobs_, &DatabaseJobs::busyChanged, this,
            [this] { enable({"exportFoundGames", "exportFilteredGames"}, !jobs_.isBusy()); });
    // An import has a dialog of its own for this.
    connect(&jobs_, &DatabaseJobs::started, this, [this] {
        desk_.notices.beginProgress([] { return tr("Working on the games…"); },
                                    [this] { jobs_.cancel(); });
    });
    connect(&jobs_, &DatabaseJobs::finished, this, [this](const Result<QString>& outcome) {
        desk_.notices.endProgress();
        if (outcome) {
            desk_.notices.showNews(*outcome);
        } else {
            desk_.notices.showProblem(outcome.error());
        }
    });
}

void ExplorerCommands::consult() {
    command("study").trigger();
    emit consulted();
}

void ExplorerCommands::showSources() {
    consult();
    auto* dialog = new SourcesDialog(sources_, jobs_, desk_.settings, window());
    connect(dialog, &SourcesDialog::importWanted, this, &ExplorerCommands::askToImport);
    present(dialog);
}

void ExplorerCommands::askToImport() {
    consult();
    FileChoices::askForFiles(
        window(), tr("Import games"), FileChoices::Kinds::Records, desk_.settings,
        [this](const QStringList& files) {
            (new ImportDialog(desk_, sources_, jobs_, files, window()))->show();
        });
}

void ExplorerCommands::askToExport(const std::optional<Position>& position) {
    consult();
    const QString folder = QFileInfo(suggestedPath(desk_.session.files())).path();
    askWhereToSave(window(), tr("Export games"), folder + '/' + tr("games", "a file's name"),
                   {{"SGF", "sgf"}, {tr("Compressed SGF"), "sgf.gz"}},
                   [this, position](const QString& path) {
                       jobs_.exportGames(path, explorer_.filter(), position);
                   });
}

}  // namespace gomoku
