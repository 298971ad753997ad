#include "app/desktop/study/edit_commands.h"

#include <QActionGroup>

#include "app/desktop/board/rule_question.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/study/game_info_dialog.h"

namespace gomoku {
namespace {

const Mark* markOn(const Game& game, Point point) {
    const auto found = std::ranges::find(game.notes().marks, point, &Mark::point);
    return found == game.notes().marks.end() ? nullptr : &*found;
}

}  // namespace

EditCommands::EditCommands(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      presenter_(desk.board),
      labels_(new LabelCommands(desk)) {
    constexpr MenuPlace place{Menu::Edit, 1};
    add({"makeMainLine", QT_TR_NOOP("Make main line"), place, "Ctrl+Shift+M"}, this,
        [this] { controller_->edit(&Game::makeMainLine); });
    add({"deleteBranch", QT_TR_NOOP("Delete from this move"), place, "Del"}, this,
        [this] { controller_->edit(&Game::deleteBranch); });
    addTools();
    addMenu({"tools", QT_TR_NOOP("Set up and mark"), place}).addActions(tools_);
    add({"gameInformation", QT_TR_NOOP("Game information…"), MenuPlace{Menu::Edit, 2}, "Ctrl+I",
         "edit"},
        this, &EditCommands::askForInformation);
    addRuleMenu(desk);

    connect(&presenter_.view(), &BoardView::escaped, this, &EditCommands::putToolDown);
    connect(&controller_, &CurrentGame::gameReplaced, this, &EditCommands::putToolDown);
    connect(&controller_, &CurrentGame::changed, this, &EditCommands::updateActions);
    updateActions();
}

void EditCommands::addRuleMenu(const Desk& desk) {
    QMenu& menu = addMenu({"winRule", QT_TR_NOOP("Rule"), MenuPlace{Menu::Edit, 2}});
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu, desk] {
        menu.clear();
        const Record& record = controller_->game().record();
        for (const Choice& choice : RuleQuestion::choices(desk)) {
            QAction* action = menu.addAction(choice.text, this, choice.chosen);
            action->setObjectName(choice.name);
            action->setCheckable(true);
            action->setChecked(choice.isPrimary && !record.isRuleAssumed);
        }
    });
}

void EditCommands::addTools() {
    using Tool = BoardPresenter::Tool;
    auto* group = new QActionGroup(this);
    const auto addTool = [&](const char* name, const char* text, const QIcon& icon,
                             const std::optional<Tool>& tool) {
        QAction& action = add({name, text});
        action.setIcon(icon);
        group->addAction(&action)->setCheckable(true);
        connect(&action, &QAction::toggled, this, [this, tool](bool isChosen) {
            if (!isChosen) return;
            presenter_.setTool(tool);
            if (tool) emit toolTakenUp();
        });
        tools_ << &action;
    };
    addTool("moveTool", QT_TR_NOOP("Play moves"), lineIcon("pointer"), std::nullopt);
    addTool("blackTool", QT_TR_NOOP("Set up black stones"), stoneIcon(Colour::Black),
            stoneTool(Colour::Black));
    addTool("whiteTool", QT_TR_NOOP("Set up white stones"), stoneIcon(Colour::White),
            stoneTool(Colour::White));
    addTool("eraseTool", QT_TR_NOOP("Remove marks and stones"), lineIcon("erase"),
            Tool{[this](Point point) { erase(point); }});
    tools_ << &add(
        {.name = "switchTurn", .text = QT_TR_NOOP("Change the side to move"), .icon = "turn"}, this,
        [this] {
            controller_->edit([](Game& game) { game.setTurn(opponent(game.position().turn())); });
        });
    addTool("labelTool", QT_TR_NOOP("Label"), lineIcon("label"),
            Tool{[this](Point point) { labels_->typeOn(point); }});
    addTool("circleTool", QT_TR_NOOP("Circle"), lineIcon("circle"), markTool(Mark::Kind::Circle));
    addTool("crossTool", QT_TR_NOOP("Cross"), lineIcon("cross"), markTool(Mark::Kind::Cross));
    addTool("squareTool", QT_TR_NOOP("Square"), lineIcon("square"), markTool(Mark::Kind::Square));
    addTool("triangleTool", QT_TR_NOOP("Triangle"), lineIcon("triangle"),
            markTool(Mark::Kind::Triangle));
    putToolDown();
}

BoardPresenter::Tool EditCommands::stoneTool(Colour colour) {
    const auto use = [this, colour](Point point) {
        const bool isThere = controller_->position().board().at(point) == colour;
        controller_->edit(
            [&](Game& game) { game.setUp(point, isThere ? std::nullopt : std::optional(colour)); });
    };
    return {use, colour};
}

BoardPresenter::Tool EditCommands::markTool(Mark::Kind kind) {
    return {[this, kind](Point point) {
        controller_->edit([&](Game& game) { game.toggleMark({point, kind}); });
    }};
}

void EditCommands::erase(Point point) {
    if (const Mark* mark = markOn(controller_->game(), point)) {
        controller_->edit([old = *mark](Game& game) { game.toggleMark(old); });
    } else if (controller_->position().board().at(point)) {
        controller_->edit([&](Game& game) { game.setUp(point, std::nullopt); });
    }
}

void EditCommands::askForInformation() {
    auto* dialog = new GameInfoDialog(controller_->game().info(), window());
    connect(&controller_, &CurrentGame::gameReplaced, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const GameInfo info = dialog->appliedTo(controller_->game().info());
        if (info != controller_->game().info())
            controller_->edit([&](Game& game) { game.setInfo(info); });
    });
    present(dialog);
}

void EditCommands::updateActions() {
    const Game& game = controller_->game();
    const bool isStudying = controller_->mode() == Mode::Study;
    enable({"makeMainLine"}, isStudying && !game.isOnMainLine());
    enable({"winRule"}, isStudying && !controller_->live().isOverNetwork());
    enable({"deleteBranch"}, isStudying && game.canUndo());
    for (QAction* tool : tools_) tool->setEnabled(isStudying);
}

}  // namespace gomoku
