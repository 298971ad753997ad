#include "app/desktop/study/edit_commands.h"

#include <QInputDialog>

#include "app/desktop/look/widgets.h"
#include "app/desktop/study/game_info_dialog.h"

namespace gomoku {
namespace {

const Mark* markOn(const Game& game, Point point) {
    const auto found = std::ranges::find(game.notes().marks, point, &Mark::point);
    return found == game.notes().marks.end() ? nullptr : &*found;
}

QString firstFreeLetter(const Game& game) {
    char letter = 'A';
    while (letter < 'Z' && std::ranges::count(game.notes().marks, std::string(1, letter), &Mark::label) > 0)
        ++letter;
    return {QChar(letter)};
}

}  // namespace

EditCommands::EditCommands(const CommandSet& commands, GameController& controller, BoardPresenter& presenter,
                           QWidget* window)
    : QObject(window), commands_(commands), controller_(controller), presenter_(presenter), window_(window) {
    connectEditing();
    connectTools();
    connect(&controller, &GameController::changed, this, &EditCommands::updateActions);
    updateActions();
}

void EditCommands::connectEditing() {
    commands_.on(Command::MakeMainLine, this, [this] { controller_.edit(&Game::makeMainLine); });
    commands_.on(Command::DeleteBranch, this, [this] { controller_.edit(&Game::deleteBranch); });
    commands_.on(Command::GameInformation, this, &EditCommands::askForInformation);
    commands_.on(Command::SwitchTurn, this, [this] {
        controller_.edit([](Game& game) { game.setTurn(opponent(game.position().turn())); });
    });
}

void EditCommands::connectTools() {
    using enum Command;
    commands_.makeExclusive({MoveTool, BlackTool, WhiteTool, EraseTool, LabelTool, CircleTool, CrossTool,
                             SquareTool, TriangleTool});
    commands_[MoveTool].setChecked(true);
    const auto addTool = [this](Command command, const std::optional<BoardPresenter::Tool>& tool) {
        connect(&commands_[command], &QAction::toggled, this, [this, tool](bool chosen) {
            if (chosen) presenter_.setTool(tool);
        });
    };
    const auto stoneTool = [this](Colour colour) {
        const auto use = [this, colour](Point point) {
            const bool isThere = controller_.position().board().at(point) == colour;
            controller_.edit(
                [&](Game& game) { game.setUp(point, isThere ? std::nullopt : std::optional(colour)); });
        };
        return BoardPresenter::Tool{use, colour};
    };
    const auto markTool = [this](Mark::Kind kind) {
        return BoardPresenter::Tool{[this, kind](Point point) {
            controller_.edit([&](Game& game) { game.toggleMark({point, kind}); });
        }};
    };
    addTool(MoveTool, std::nullopt);
    addTool(BlackTool, stoneTool(Colour::Black));
    addTool(WhiteTool, stoneTool(Colour::White));
    addTool(EraseTool, BoardPresenter::Tool{[this](Point point) { erase(point); }});
    addTool(LabelTool, BoardPresenter::Tool{[this](Point point) { askForLabel(point); }});
    addTool(CircleTool, markTool(Mark::Kind::Circle));
    addTool(CrossTool, markTool(Mark::Kind::Cross));
    addTool(SquareTool, markTool(Mark::Kind::Square));
    addTool(TriangleTool, markTool(Mark::Kind::Triangle));
    const auto putToolDown = [this] { commands_[MoveTool].setChecked(true); };
    connect(&presenter_.view(), &BoardView::escaped, this, putToolDown);
    connect(&controller_, &GameController::gameReplaced, this, putToolDown);
}

void EditCommands::erase(Point point) {
    if (const Mark* mark = markOn(controller_.game(), point)) {
        controller_.edit([old = *mark](Game& game) { game.toggleMark(old); });
    } else if (controller_.position().board().at(point)) {
        controller_.edit([&](Game& game) { game.setUp(point, std::nullopt); });
    }
}

void EditCommands::askForLabel(Point point) {
    const Mark* mark = markOn(controller_.game(), point);
    auto* dialog = new QInputDialog(window_);
    dialog->setWindowTitle(tr("Label"));
    dialog->setLabelText(tr("A few characters, or none to remove the label:"));
    dialog->setTextValue(mark != nullptr && !mark->label.empty() ? QString::fromStdString(mark->label)
                                                                 : firstFreeLetter(controller_.game()));
    connect(&controller_, &GameController::gameReplaced, dialog, &QDialog::reject);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, point](const QString& text) {
        const Mark label{point, Mark::Kind::Label, text.simplified().toStdString()};
        controller_.edit([&](Game& game) {
            if (const Mark* old = markOn(game, point)) game.toggleMark(Mark(*old));
            if (!label.label.empty()) game.toggleMark(label);
        });
    });
    present(dialog);
}

void EditCommands::askForInformation() {
    auto* dialog = new GameInfoDialog(controller_.game().info(), window_);
    connect(&controller_, &GameController::gameReplaced, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const GameInfo info = dialog->appliedTo(controller_.game().info());
        if (info != controller_.game().info()) controller_.edit([&](Game& game) { game.setInfo(info); });
    });
    present(dialog);
}

void EditCommands::updateActions() {
    using enum Command;
    const Game& game = controller_.game();
    const bool studying = controller_.mode() == Mode::Study;
    commands_.enable({MakeMainLine}, studying && !game.isOnMainLine());
    commands_.enable({DeleteBranch}, studying && game.canUndo());
    commands_.enable({SwitchTurn, MoveTool, BlackTool, WhiteTool, EraseTool, LabelTool, CircleTool, CrossTool,
                      SquareTool, TriangleTool},
                     studying);
    if (!studying) commands_[MoveTool].setChecked(true);
}

}  // namespace gomoku
