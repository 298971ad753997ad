#include "app/desktop/board/view_commands.h"

#include "app/desktop/look/icons.h"

namespace gomoku {

ViewCommands::ViewCommands(const CommandSet& commands, GameController& controller, BoardPresenter& presenter,
                           QObject* parent)
    : QObject(parent), commands_(commands), controller_(controller), presenter_(presenter) {
    connectStepping();
    const auto turn = [this](Symmetry orientation) {
        presenter_.setOrientation(orientation);
        updateActions();
    };
    commands.on(Command::Rotate, this, [this, turn] { turn(presenter_.orientation().thenTurned()); });
    commands.on(Command::Flip, this, [this, turn] { turn(presenter_.orientation().thenFlipped()); });
    commands.on(Command::Upright, this, [turn] { turn({}); });
    connect(&controller, &GameController::changed, this, &ViewCommands::updateActions);
    updateActions();
}

void ViewCommands::connectStepping() {
    commands_.on(Command::First, this, [this] { controller_.goTo(NodeId::Root); });
    commands_.on(Command::Previous, this, [this] { controller_.step(-1); });
    commands_.on(Command::Next, this, [this] { controller_.step(1); });
    commands_.on(Command::Last, this, [this] { controller_.goTo(controller_.game().line().back()); });
    commands_.on(Command::PreviousVariation, this, [this] { switchVariation(-1); });
    commands_.on(Command::NextVariation, this, [this] { switchVariation(1); });
    connect(&presenter_.view(), &BoardView::stepRequested, &controller_, &GameController::step);
    connect(&presenter_.view(), &BoardView::variationRequested, this, &ViewCommands::switchVariation);

    commands_[Command::Autoplay].setCheckable(true);
    commands_.on(Command::Autoplay, this, [this](bool on) {
        if (on && !controller_.game().canRedo()) controller_.goTo(NodeId::Root);
        setAutoplay(on);
    });
    autoplay_.setInterval(std::chrono::milliseconds(800));
    connect(&autoplay_, &QTimer::timeout, this, [this] { controller_.step(1); });
    connect(&controller_, &GameController::gameReplaced, this, [this] { setAutoplay(false); });
    connect(&presenter_.view(), &BoardView::escaped, this, [this] { setAutoplay(false); });
    connect(&presenter_.view(), &BoardView::pointActivated, this, [this] { setAutoplay(false); });
}

void ViewCommands::setAutoplay(bool on) {
    on ? autoplay_.start() : autoplay_.stop();
    commands_[Command::Autoplay].setChecked(on);
    commands_[Command::Autoplay].setIcon(lineIcon(on ? "pause" : "play"));
}

/// The sibling of the node at the cursor, or else of the nearest node before it that has any.
std::optional<NodeId> ViewCommands::neighbouringVariation(int offset) const {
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

void ViewCommands::switchVariation(int offset) {
    if (const auto id = neighbouringVariation(offset)) controller_.goTo(*id);
}

void ViewCommands::updateActions() {
    using enum Command;
    const Game& game = controller_.game();
    commands_.enable({First, Previous}, game.canUndo());
    commands_.enable({Next, Last}, game.canRedo());
    commands_.enable({Autoplay}, game.line().size() > 1);
    commands_.enable({PreviousVariation}, neighbouringVariation(-1).has_value());
    commands_.enable({NextVariation}, neighbouringVariation(1).has_value());
    commands_.enable({Upright}, presenter_.orientation() != Symmetry{});
    if (autoplay_.isActive() && !game.canRedo()) setAutoplay(false);
}

}  // namespace gomoku
