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
    for (int number = 2; std::ranges::count(engines, program.name(), &EngineProgram::name) > 0;
         ++number)
        program.label = name + ' ' + QString::number(number);
    engines.push_back(program);
    return program;
}

}  // namespace

EngineCommands::EngineCommands(const Desk& desk)
    : CommandGroup(desk.commands, nullptr), settings_(desk.settings), notices_(desk.notices) {
    const CurrentGame& controller = desk.controller;
    constexpr MenuPlace listing{Menu::Engines, 0};
    constexpr MenuPlace running{Menu::Engines, 1};
    add({"addEngine", QT_TR_NOOP("Add an engine…"), listing}, this, &EngineCommands::askForEngine);
    add({"engineList", QT_TR_NOOP("Your engines…"), listing}, this,
        [this] { present(new EngineListDialog(settings_, window())); });
    add({"engineMatch", QT_TR_NOOP("Engine match…"), running}, this,
        [this, &controller, &session = desk.session] {
            bringUp(match_, [&] {
                return new MatchWindow(session, settings_, controller->engineLog(), window());
            });
        });
    add({"engineLog", QT_TR_NOOP("Engine log"), running}, this, [this, &controller] {
        bringUp(log_, [&] { return new EngineLogWindow(controller->engineLog(), window()); });
    });
    addPondering(desk.controller);
    const auto updateActions = [this] { enable({"engineList"}, !userEngines(settings_).empty()); };
    connect(&settings_, &Settings::changed, this, updateActions);
    updateActions();

    connect(&controller, &CurrentGame::engineFailed, this,
            [this, &controller](Seat seat, const match::Fault& fault) {
                const std::optional<EngineProgram>& program = controller->players()[seat].engine;
                if (!program) return;
                notices_.showProblem(EngineWords::engineFailed(*program, fault) + '\n' +
                                     tr("The game is kept. Choose Move now to ask it again, or "
                                        "give its seat to another player."));
            });
    connect(&controller, &CurrentGame::stoodIn, this, [this, &controller](Seat seat) {
        notices_.showNews(Words::standIn(controller->players()[seat]));
    });
}

void EngineCommands::addPondering(CurrentGame& controller) {
    QAction& action =
        add({"ponder", QT_TR_NOOP("Let level 8 think on my time"), MenuPlace{Menu::Settings, 3}},
            this, [this](bool on) { settings_.set("ponder", on); });
    action.setCheckable(true);
    const auto apply = [this, &action, &controller] {
        action.setChecked(settings_.value("ponder").toBool());
        controller->setPondering(action.isChecked());
    };
    connect(&settings_, &Settings::changed, this, apply);
    connect(&controller, &CurrentGame::gameReplaced, this, apply);
    apply();
}

void EngineCommands::askForEngine() {
    auto* dialog = new QFileDialog(window(), tr("Choose a Gomocup engine"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &EngineCommands::addEngine);
    present(dialog);
}

void EngineCommands::addEngine(const QString& path) {
    auto program = EngineProgram::find(path);
    if (!program) {
        notices_.showProblem(tr("%1 is not a program that can be run.").arg(Files::nameOf(path)));
        return;
    }
    changeUserEngines(settings_,
                      [&](EnginePrograms& engines) { program = enlist(*program, engines); });
    notices_.showNews(tr("%1 can now take a seat, analyse, or play a match.").arg(program->name()));
}

}  // namespace gomoku
