#include "app/desktop/documents/export_commands.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

#include "app/control/documents/error_words.h"
#include "app/desktop/documents/file_commands.h"
#include "app/desktop/look/questions.h"
#include "app/render/diagram.h"

namespace gomoku {

ExportCommands::ExportCommands(const CommandSet& commands, const GameController& controller, Session& session,
                               const BoardPresenter& presenter, QWidget* window)
    : QObject(window), controller_(controller), session_(session), presenter_(presenter), window_(window) {
    commands.on(Command::Copy, this, &ExportCommands::copyPosition);
    commands.on(Command::ExportPsq, this, [this] { exportRecord(formats::Format::Psq, "psq"); });
    commands.on(Command::ExportMoves, this, [this] { exportRecord(formats::Format::MoveList, "txt"); });
    commands.on(Command::ExportPng, this, [this] { exportDiagram("png"); });
    commands.on(Command::ExportSvg, this, [this] { exportDiagram("svg"); });
    commands.on(Command::ExportAllGames, this, &ExportCommands::exportAllGames);
    const auto updateActions = [&commands, &session] {
        commands[Command::ExportAllGames].setEnabled(session.files().source() &&
                                                     session.files().source()->gameCount > 1);
    };
    connect(&controller, &GameController::fileChanged, this, updateActions);
    updateActions();
}

void ExportCommands::copyPosition() {
    const Game& game = controller_.game();
    Record line{.rules = game.rules()};
    NodeId last = NodeId::Root;
    for (const NodeId id : game.tree().pathTo(game.cursor())) {
        last = line.tree.addChild(last, game.tree().action(id));
        if (game.tree().notes(id).changesPosition()) line.tree.editNotes(last).turn = game.position().turn();
    }
    const bool hasMoveOrder = !formats::plainMoves(line, formats::Format::MoveList).empty();
    QGuiApplication::clipboard()->setText(QString::fromStdString(
        hasMoveOrder ? formats::writeMoveList(line) : formats::writePosition(game.position())));
    emit finished(tr("The position has been copied."));
}

void ExportCommands::exportRecord(formats::Format format, const QString& ending) {
    const std::vector<Record> records{controller_.game().record()};
    const auto proceed = [this, ending, bytes = formats::writeRecords(records, format)] {
        askAndWrite(ending, [bytes] { return bytes; });
    };
    const auto losses = formats::lossesOf(records, format);
    if (losses.empty()) {
        proceed();
    } else {
        askToConfirm(window_, ErrorWords::losses(losses), tr("Export anyway"), proceed);
    }
}

void ExportCommands::exportDiagram(const QString& ending) {
    BoardPicture picture = presenter_.view().picture();
    picture.nextMoves.clear();
    picture.hint.reset();
    askAndWrite(ending,
                [picture, ending] { return ending == "png" ? diagramPng(picture) : diagramSvg(picture); });
}

void ExportCommands::exportAllGames() {
    askWhereToSave(window_, tr("Export"), FileCommands::suggestedPath(session_), {{"SGF", "sgf"}},
                   [this](const QString& path) { session_.files().exportAllGames(path); });
}

void ExportCommands::askAndWrite(const QString& ending, const Contents& contents) {
    askWhereToSave(window_, tr("Export"), FileCommands::suggestedPath(session_), {{ending.toUpper(), ending}},
                   [this, contents](const QString& path) {
                       writer_.finish();
                       const auto write = [contents, path](const std::stop_token& /*stop*/) {
                           return contents().and_then(
                               [&](const std::string& bytes) { return Files::write(path, bytes); });
                       };
                       writer_.start(write, [this, path](const Result<>& written) {
                           if (written) {
                               emit finished(tr("Exported as %1.").arg(QFileInfo(path).fileName()));
                           } else {
                               emit failed(written.error());
                           }
                       });
                   });
}

}  // namespace gomoku
