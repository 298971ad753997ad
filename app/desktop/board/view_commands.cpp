#include "app/desktop/board/view_commands.h"

#include "app/desktop/look/icons.h"

namespace gomoku {

ViewCommands::ViewCommands(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      presenter_(desk.board) {
    addStepping();
    addTurning();
    connect(&controller_, &CurrentGame::changed, this, &ViewCommands::updateActions);
    updateActions();
}

void ViewCommands::addStepping() {
    constexpr MenuPlace place{Menu::View, 1};
    add({"first", QT_TR_NOOP("Start"), place, "Home", "first"}, this,
        [this] { controller_->goTo(NodeId::Root); });
    add({"previous", QT_TR_NOOP("Previous move"), place, "PgUp; Ctrl+Left", "previous"}, this,
        [this] { controller_->step(-1); });
    add({"next", QT_TR_NOOP("Next move"), place, "PgDown; Ctrl+Right", "next"}, this,
        [this] { controller_->step(1); });
    add({"last", QT_TR_NOOP("End"), place, "End", "last"}, this,
        [this] { controller_->goTo(end()); });
    add({"previousVariation", QT_TR_NOOP("Previous variation"), place, "Ctrl+Up"}, this,
        [this] { switchVariation(-1); });
    add({"nextVariation", QT_TR_NOOP("Next variation"), place, "Ctrl+Down"}, this,
        [this] { switchVariation(1); });
    QAction& autoplay =
        add({"autoplay", QT_TR_NOOP("Autoplay"), place, "F5", "play"}, this, [this](bool on) {
            if (on && !controller_->game().canRedo()) controller_->goTo(NodeId::Root);
            setAutoplay(on);
        });
    autoplay.setCheckable(true);
    autoplay_.setInterval(std::chrono::milliseconds(800));
    connect(&autoplay_, &QTimer::timeout, this, [this] { controller_->step(1); });

    const BoardView* view = &presenter_.view();
    connect(view, &BoardView::stepRequested, this, [this](int nodes) { controller_->step(nodes); });
    connect(view, &BoardView::variationRequested, this, &ViewCommands::switchVariation);
    const auto stopAutoplay = [this] { setAutoplay(false); };
    connect(&controller_, &CurrentGame::gameReplaced, this, stopAutoplay);
    connect(view, &BoardView::escaped, this, stopAutoplay);
    connect(view, &BoardView::pointActivated, this, stopAutoplay);
    connect(&autoplay, &QAction::visibleChanged, this, stopAutoplay);
}

void ViewCommands::addTurning() {
    constexpr MenuPlace place{Menu::View, 3};
    const auto turn = [this](Symmetry orientation) {
        presenter_.setOrientation(orientation);
        updateActions();
    };
    add({"rotate", QT_TR_NOOP("Rotate"), place, "Ctrl+R"}, this,
        [this, turn] { turn(presenter_.orientation().thenTurned()); });
    add({"flip", QT_TR_NOOP("Flip"), place, "Ctrl+Shift+R"}, this,
        [this, turn] { turn(presenter_.orientation().thenFlipped()); });
    add({"upright", QT_TR_NOOP("Original orientation"), place}, this, [turn] { turn({}); });
}

/// In Play that is where the game stands, even if moves after it have been taken back.
NodeId ViewCommands::end() const {
    return controller_->mode() == Mode::Play ? controller_->live().newest()
                                             : controller_->game().line().back();
}

void ViewCommands::setAutoplay(bool on) {
    command("autoplay").setChecked(on);
    if (on == autoplay_.isActive()) return;
    on ? autoplay_.start() : autoplay_.stop();
    command("autoplay").setIcon(lineIcon(on ? "pause" : "play"));
}

/// The sibling of the node at the cursor, or else of the nearest node before it that has any.
std::optional<NodeId> ViewCommands::neighbouringVariation(int offset) const {
    const Game& game = controller_->game();
    for (std::size_t depth = game.depth(); depth > 0; --depth) {
        const std::vector<NodeId> siblings = game.tree().children(game.line()[depth - 1]);
        if (siblings.size() == 1) continue;
        const std::ptrdiff_t index =
            std::ranges::find(siblings, game.line()[depth]) - siblings.begin() + offset;
        return index >= 0 && index < std::ssize(siblings) ? std::optional(siblings[index])
                                                          : std::nullopt;
    }
    return std::nullopt;
}

void ViewCommands::switchVariation(int offset) {
    if (const auto id = neighbouringVariation(offset)) controller_->goTo(*id);
}

void ViewCommands::updateActions() {
    const Game& game = controller_->game();
    enable({"first", "previous"}, game.canUndo());
    enable({"next"}, game.canRedo());
    enable({"last"}, game.cursor() != end());
    enable({"autoplay"}, game.line().size() > 1);
    enable({"previousVariation"}, neighbouringVariation(-1).has_value());
    enable({"nextVariation"}, neighbouringVariation(1).has_value());
    enable({"upright"}, presenter_.orientation() != Symmetry{});
    if (autoplay_.isActive() && !game.canRedo()) setAutoplay(false);
}

}  // namespace gomoku
