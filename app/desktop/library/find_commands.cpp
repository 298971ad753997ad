#include "app/desktop/library/find_commands.h"

#include <functional>

namespace gomoku {

FindCommands::FindCommands(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()), finder_(desk.controller) {
    constexpr MenuPlace place{Menu::Library, 1};
    QList<QAction*> actions{
        &add({"searchComments", QT_TR_NOOP("Search comments…"), place, "Ctrl+F"}, this,
             &FindCommands::searchWanted)};
    const auto addStep = [&](const Command& command, void (FindCommands::*go)(Direction),
                             Direction way) {
        actions << &add(command, this, [this, go, way] { std::invoke(go, this, way); });
    };
    addStep({"nextComment", QT_TR_NOOP("Next comment"), place, "F3"}, &FindCommands::goToComment,
            Direction::On);
    addStep({"previousComment", QT_TR_NOOP("Previous comment"), place, "Shift+F3"},
            &FindCommands::goToComment, Direction::Back);
    addStep({"nextMark", QT_TR_NOOP("Next mark or label"), place, "Ctrl+]"},
            &FindCommands::goToMark, Direction::On);
    addStep({"previousMark", QT_TR_NOOP("Previous mark or label"), place, "Ctrl+["},
            &FindCommands::goToMark, Direction::Back);
    addStep({"nextFork", QT_TR_NOOP("Next fork"), place, "Ctrl+Shift+Right"},
            &FindCommands::goToFork, Direction::On);
    addStep({"previousFork", QT_TR_NOOP("Previous fork"), place, "Ctrl+Shift+Left"},
            &FindCommands::goToFork, Direction::Back);

    connect(&finder_, &TreeFinder::foundNothing, &desk.notices, &Notices::showNews);
    connect(&finder_, &TreeFinder::failed, &desk.notices, &Notices::showProblem);
    const auto updateActions = [actions, &controller = desk.controller] {
        for (QAction* action : actions) action->setEnabled(controller->mode() == Mode::Study);
    };
    connect(&desk.controller, &CurrentGame::modeChanged, this, updateActions);
    updateActions();
}

void FindCommands::goToFork(Direction direction) {
    const bool isOn = direction == Direction::On;
    finder_.goToFork(direction,
                     isOn ? tr("There is no later fork.") : tr("There is no earlier fork."));
}

void FindCommands::goToMark(Direction direction) {
    const bool isOn = direction == Direction::On;
    finder_.goTo(isMarked, direction,
                 isOn ? tr("There is no later mark.") : tr("There is no earlier mark."));
}

void FindCommands::goToComment(Direction direction) {
    const bool isOn = direction == Direction::On;
    QString otherwise =
        isOn ? tr("There is no later comment.") : tr("There is no earlier comment.");
    if (!soughtText_.isEmpty()) {
        otherwise = isOn ? tr("No later comment has “%1”.") : tr("No earlier comment has “%1”.");
        otherwise = otherwise.arg(soughtText_);
    }
    finder_.goTo(commentContaining(soughtText_), direction, otherwise);
}

}  // namespace gomoku
