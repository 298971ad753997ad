#include "app/desktop/commands/study_commands.h"

#include <QInputDialog>

#include "app/desktop/dialogs/game_info_dialog.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/look/widgets.h"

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

StudyCommands::StudyCommands(const CommandSet& commands, GameController& controller,
                             BoardPresenter& presenter, QWidget* window)
    : QObject(window), commands_(commands), controller_(controller), presenter_(presenter), window_(window) {
    connectStepping();
    connectEditing();
    connectTools();
    const auto turn = [this](Symmetry orientation) {
        presenter_.setOrientation(orientation);
        updateActions();
    };
    commands.on(Command::Rotate, this, [this, turn] { turn(presenter_.orientation().thenTurned()); });
    commands.on(Command::Flip, this, [this, turn] { turn(presenter_.orientation().thenFlipped()); });
    commands.on(Command::Upright, this, [turn] { turn({}); });
    connect(&controller, &GameController::changed, this, &StudyCommands::updateActions);
    updateActions();
}

void StudyCommands::connectStepping() {
    commands_.on(Command::First, this, [this] { controller_.goTo(NodeId::Root); });
    commands_.on(Command::Previous, this, [this] { controller_.step(-1); });
    commands_.on(Command::Next, this, [this] { controller_.step(1); });
    commands_.on(Command::Last, this, [this] { controller_.goTo(controller_.game().line().back()); });
    commands_.on(Command::PreviousVariation, this, [this] { switchVariation(-1); });
    commands_.on(Command::NextVariation, this, [this] { switchVariation(1); });
    connect(&presenter_.view(), &BoardView::stepRequested, &controller_, &GameController::step);
    connect(&presenter_.view(), &BoardView::variationRequested, this, &StudyCommands::switchVariation);

    commands_[Command::Autoplay].setCheckable(true);
    commands_.on(Command::Autoplay, this, [this](bool on) {
        if (on && !controller_.game().canRedo()) controller_.goTo(NodeId::Root);
        setAutoplay(on);
    });
    autoplay_.setInterval(std::chrono::milliseconds(800));
    connect(&autoplay_, &QTimer::timeout, this, [this] { controller_.step(1); });
    connect(&controller_, &GameController::gameReplaced, this, [this] { setAutoplay(false); });
    connect(&presenter_.view(), &BoardView::escaped, this, [this] { setAutoplay(false); });
}

void StudyCommands::setAutoplay(bool on) {
    on ? autoplay_.start() : autoplay_.stop();
    commands_[Command::Autoplay].setChecked(on);
    commands_[Command::Autoplay].setIcon(lineIcon(on ? "pause" : "play"));
}

/// The sibling of the node at the cursor, or else of the nearest node before it that has any.
std::optional<NodeId> StudyCommands::neighbouringVariation(int offset) const {
    const Game& game = controller_.game();
    for (std::size_t depth = game.depth(); depth > 0; --depth) {
        const std::vector<NodeId> siblings = game.tree().children(game.line()[depth - 1]);
        if (siblings.size() == 1) continue;
        const std::ptrdiff_t index =
            std::ranges::find(siblings, game.line()[depth]) - siblings.begin() + offset;
        return index >= 0 && index < std::ssize(siblings) ? std::optional(siblings[index]) : std::nullopt;
    }
    return std::nullopt;
}

void StudyCommands::switchVariation(int offset) {
    if (const auto id = neighbouringVariation(offset)) controller_.goTo(*id);
}

void StudyCommands::connectEditing() {
    commands_.on(Command::MakeMainLine, this, [this] { controller_.edit(&Game::makeMainLine); });
    commands_.on(Command::DeleteBranch, this, [this] { controller_.edit(&Game::deleteBranch); });
    commands_.on(Command::GameInformation, this, &StudyCommands::askForInformation);
    commands_.on(Command::SwitchTurn, this, [this] {
        controller_.edit([](Game& game) { game.setTurn(opponent(game.position().turn())); });
    });
}

void StudyCommands::connectTools() {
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

void StudyCommands::erase(Point point) {
    if (const Mark* mark = markOn(controller_.game(), point)) {
        controller_.edit([old = *mark](Game& game) { game.toggleMark(old); });
    } else if (controller_.position().board().at(point)) {
        controller_.edit([&](Game& game) { game.setUp(point, std::nullopt); });
    }
}

void StudyCommands::askForLabel(Point point) {
    setAutoplay(false);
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

void StudyCommands::askForInformation() {
    auto* dialog = new GameInfoDialog(controller_.game().info(), window_);
    connect(&controller_, &GameController::gameReplaced, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const GameInfo info = dialog->appliedTo(controller_.game().info());
        if (info != controller_.game().info()) controller_.edit([&](Game& game) { game.setInfo(info); });
    });
    present(dialog);
}

void StudyCommands::updateActions() {
    using enum Command;
    const Game& game = controller_.game();
    const bool studying = controller_.mode() == Mode::Study;
    const auto enable = [this](std::initializer_list<Command> commands, bool enabled) {
        for (const Command command : commands) commands_[command].setEnabled(enabled);
    };
    enable({First, Previous}, game.canUndo());
    enable({Next, Last}, game.canRedo());
    enable({Autoplay}, game.line().size() > 1);
    enable({PreviousVariation}, neighbouringVariation(-1).has_value());
    enable({NextVariation}, neighbouringVariation(1).has_value());
    enable({MakeMainLine}, studying && !game.isOnMainLine());
    enable({DeleteBranch}, studying && game.canUndo());
    enable({Upright}, presenter_.orientation() != Symmetry{});
    enable({SwitchTurn, MoveTool, BlackTool, WhiteTool, EraseTool, LabelTool, CircleTool, CrossTool,
            SquareTool, TriangleTool},
           studying);
    if (!studying) commands_[MoveTool].setChecked(true);
    if (autoplay_.isActive() && !game.canRedo()) setAutoplay(false);
}

}  // namespace gomoku
