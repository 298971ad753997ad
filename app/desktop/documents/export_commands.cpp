#include "app/desktop/documents/export_commands.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/desktop/documents/suggested_path.h"
#include "app/render/diagram.h"

namespace gomoku {

ExportCommands::ExportCommands(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      files_(desk.session.files()),
      board_(desk.board.view()),
      notices_(desk.notices) {
    add({"copy", QT_TR_NOOP("Copy the position"), MenuPlace{Menu::Edit, 0}, "Ctrl+C"}, this,
        &ExportCommands::copyPosition);

    const auto exportGame = [this](const QString& path) { files_.exportGame(path); };
    const auto exportAll = [this](const QString& path) { files_.exportAllGames(path); };
    QMenu& menu = addMenu({"export", QT_TR_NOOP("Export"), MenuPlace{Menu::File, 2}});
    menu.addActions({
        &add({"exportPng", QT_TR_NOOP("PNG diagram…")}, this,
             [this] { exportDiagram({"PNG", "png"}, diagramPng); }),
        &add({"exportSvg", QT_TR_NOOP("SVG diagram…")}, this,
             [this] { exportDiagram({"SVG", "svg"}, diagramSvg); }),
        &add({"exportMoves", QT_TR_NOOP("Move list…")}, this,
             [=, this] { askWhere({"TXT", "txt"}, exportGame); }),
        &add({"exportPsq", QT_TR_NOOP("Piskvork game…")}, this,
             [=, this] { askWhere({"PSQ", "psq"}, exportGame); }),
        &add({"exportAllGames", QT_TR_NOOP("All games in this file as SGF…")}, this,
             [=, this] { askWhere({"SGF", "sgf"}, exportAll); }),
    });
    const auto updateActions = [this] {
        enable({"exportAllGames"}, files_.source() && files_.gameCount() > 1);
    };
    connect(&controller_, &CurrentGame::fileChanged, this, updateActions);
    updateActions();
    connect(&files_, &GameFiles::exported, this, &ExportCommands::announce);
}

void ExportCommands::copyPosition() {
    const Game& game = controller_->game();
    Record line{.rules = game.rules()};
    NodeId last = NodeId::Root;
    for (const NodeId id : game.tree().pathTo(game.cursor())) {
        last = line.tree.addChild(last, game.tree().action(id));
        if (game.tree().notes(id).changesPosition())
            line.tree.editNotes(last).turn = game.position().turn();
    }
    const bool hasMoveOrder = !formats::plainMoves(line, formats::Format::MoveList).empty();
    QGuiApplication::clipboard()->setText(QString::fromStdString(
        hasMoveOrder ? formats::writeMoveList(line) : formats::writePosition(game.position())));
    notices_.showNews(tr("The position has been copied."));
}

void ExportCommands::askWhere(const FileKind& kind,
                              const std::function<void(const QString&)>& chosen) {
    askWhereToSave(window(), tr("Export"), suggestedPath(files_), {kind}, chosen,
                   Replacing::AskedLater);
}

void ExportCommands::exportDiagram(const FileKind& kind, MakeDiagram make) {
    BoardPicture picture = board_.picture();
    picture.nextMoves.clear();
    picture.hint.reset();
    askWhereToSave(window(), tr("Export"), suggestedPath(files_), {kind},
                   [this, picture, make](const QString& path) {
                       writer_.finish();
                       const auto write = [=](const std::stop_token& /*stop*/) {
                           return Files::write(path, make(picture));
                       };
                       writer_.start(write, [this, path](const Result<>& written) {
                           written ? announce(path) : notices_.showProblem(written.error());
                       });
                   });
}

void ExportCommands::announce(const QString& path) {
    notices_.showNews(tr("Exported as %1.").arg(Files::shortNameOf(path)));
}

}  // namespace gomoku
