#include "app/desktop/documents/save_commands.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/desktop/documents/file_dialogs.h"
#include "app/render/diagram.h"

namespace gomoku {

SaveCommands::SaveCommands(GameFiles& files, CurrentGame& controller, BoardPresenter& board,
                           Settings& settings, Notices& notices, QWidget* parent)
    : CommandGroup(&board.view(), parent), controller_(controller), files_(files) {
    connect(saveAction, &QAction::triggered, this, [this] { save({}); });
    connect(saveAsAction, &QAction::triggered, this, [this] { askToSaveAs({}); });
    connect(&controller_, &CurrentGame::fileChanged, this, [this] {
        saveAction->setEnabled(!files_.canSaveInPlace() || controller_->document().isUnsaved());
    });

    connect(&files_, &GameFiles::saved, this, [this, &notices, &settings](const QString& path) {
        if (!files_.isOwnFile(path)) settings.addRecentFile(path);
        notices.clearOldProblems();
        notices.showNews(tr("Saved as %1.").arg(Files::shortNameOf(path)));
    });
    connect(&files_, &GameFiles::lossesAhead, this, [this](const QString& explanation) {
        askToConfirm(window(), explanation, tr("Save anyway"), [this] { files_.acceptLosses(); });
    });
    connect(&files_, &GameFiles::sourceChangedOutside, this, &SaveCommands::askAboutOutsideChange);
}

void SaveCommands::save(const GameFiles::Then& then) {
    files_.canSaveInPlace() ? files_.save(then) : askToSaveAs(then);
}

void SaveCommands::askToSaveAs(const GameFiles::Then& then) {
    std::vector<FileKind> kinds{
        {"SGF", "sgf"}, {tr("Compressed SGF"), "sgf.gz"}, {tr("RenLib library"), "lib"}};
    const std::optional<Source>& source = files_.source();
    if (source && source->writableAs == formats::FileType{formats::Format::RenLib}) {
        std::swap(kinds.front(), kinds.back());
    }
    QString suggestion = suggestedPath(files_);
    if (controller_->document().hasSourceChanged()) suggestion += tr(" (my version)");
    askWhereToSave(
        window(), tr("Save the game"), suggestion, kinds,
        [this, then](const QString& path) { files_.saveAs(path, then); },
        OverwritePrompt::ByCaller);
}

void SaveCommands::askAboutOutsideChange() {
    const Source source = *files_.source();
    const QString text =
        tr("Another program has changed %1 since it was opened, so nothing has been saved.\n\n"
           "You can save your version under another name. If you reload the file, your "
           "version is kept under Earlier games.")
            .arg(Files::shortNameOf(source.path));
    askToChoose(window(), tr("The file has changed"), text,
                {{"reload", tr("Reload"), [this, source] { files_.open(source); }},
                 {"saveAs", tr("Save as…"), [this] { askToSaveAs({}); }}});
}

ExportCommands::ExportCommands(GameFiles& files, CurrentGame& controller, BoardPresenter& board,
                               Notices& notices, QWidget* parent)
    : CommandGroup(&board.view(), parent),
      controller_(controller),
      files_(files),
      board_(board.view()),
      notices_(notices) {
    connect(copyAction, &QAction::triggered, this, &ExportCommands::copyPosition);

    const auto exportGame = [this](const QString& path) { files_.exportGame(path); };
    const auto exportAll = [this](const QString& path) { files_.exportAllGames(path); };
    connect(exportPngAction, &QAction::triggered, this,
            [this] { exportDiagram({"PNG", "png"}, diagramPng); });
    connect(exportSvgAction, &QAction::triggered, this,
            [this] { exportDiagram({"SVG", "svg"}, diagramSvg); });
    connect(exportMovesAction, &QAction::triggered, this,
            [=, this] { askWhere({"TXT", "txt"}, exportGame); });
    connect(exportPsqAction, &QAction::triggered, this,
            [=, this] { askWhere({"PSQ", "psq"}, exportGame); });
    connect(exportAllGamesAction, &QAction::triggered, this,
            [=, this] { askWhere({"SGF", "sgf"}, exportAll); });
    exportMenu->addActions({exportPngAction, exportSvgAction, exportMovesAction, exportPsqAction,
                            exportAllGamesAction});
    const auto updateActions = [this] {
        exportAllGamesAction->setEnabled(files_.source() && files_.gameCount() > 1);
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
                   OverwritePrompt::ByCaller);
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
