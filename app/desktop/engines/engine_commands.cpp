#include "app/desktop/engines/engine_commands.h"

#include <QFileDialog>

#include "app/control/engines/engine_words.h"
#include "app/control/play/play_settings.h"
#include "app/control/play/words.h"
#include "app/desktop/engines/engine_list_dialog.h"
#include "app/desktop/engines/engine_log_window.h"
#include "app/desktop/engines/match_window.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {
namespace {

/// A window that stays open beside the game. There is one of its kind at most.
void bringUp(QPointer<QWidget>& window, const std::function<QWidget*()>& make) {
    if (window == nullptr || window->isHidden()) window = make();
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    window->raise();
    window->activateWindow();
}

/// Adds `program` under a name that no other has, unless it is there already, and gives its entry.
EngineProgram enlist(EngineProgram program, EnginePrograms& engines) {
    const auto known = std::ranges::find_if(engines, [&](const EngineProgram& each) {
        return each.path == program.path && each.arguments.isEmpty();
    });
    if (known != engines.end()) return *known;
    const QString name = program.name();
    for (int number = 2; std::ranges::count(engines, program.name(), &EngineProgram::name) > 0; ++number)
        program.label = name + ' ' + QString::number(number);
    engines.push_back(program);
    return program;
}

}  // namespace

EngineCommands::EngineCommands(const CommandSet& commands, const GameController& controller, Session& session,
                               Settings& settings, QWidget* window)
    : QObject(window), settings_(settings), window_(window) {
    commands.on(Command::AddEngine, this, &EngineCommands::askForEngine);
    commands.on(Command::EngineList, this, [this] { present(new EngineListDialog(settings_, window_)); });
    commands.on(Command::EngineLog, this, [this, log = controller.engineLog()] {
        bringUp(log_, [&] { return new EngineLogWindow(log, window_); });
    });
    commands.on(Command::EngineMatch, this, [this, &session, log = controller.engineLog()] {
        bringUp(match_, [&] { return new MatchWindow(session, settings_, log, window_); });
    });
    const auto updateActions = [&commands, &settings] {
        commands[Command::EngineList].setEnabled(!userEngines(settings).empty());
    };
    connect(&settings, &Settings::changed, this, updateActions);
    updateActions();

    connect(
        &controller, &GameController::engineFailed, this,
        [this, &controller](Seat seat, const match::Fault& fault) {
            emit failed(
                EngineWords::engineFailed(*controller.players()[seat].engine, fault) + '\n' +
                tr("The game is kept. Choose Move now to ask it again, or give its seat to another player."));
        });
    connect(&controller, &GameController::stoodIn, this,
            [this, &controller](Seat seat) { emit finished(Words::standIn(controller.players()[seat])); });
}

void EngineCommands::askForEngine() {
    auto* dialog = new QFileDialog(window_, tr("Choose a Gomocup engine"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &EngineCommands::add);
    present(dialog);
}

void EngineCommands::add(const QString& path) {
    auto program = EngineProgram::find(path);
    if (!program) {
        emit failed(tr("%1 is not a program that can be run.").arg(Files::nameOf(path)));
        return;
    }
    changeUserEngines(settings_, [&](EnginePrograms& engines) { program = enlist(*program, engines); });
    emit finished(tr("%1 can now take a seat, analyse, or play a match.").arg(program->name()));
}

}  // namespace gomoku
