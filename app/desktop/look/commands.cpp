#include "app/desktop/look/commands.h"

#include <QCoreApplication>

#include "app/desktop/look/icons.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

void Commands::add(QAction& action, std::optional<MenuPlace> place, const QWidget* board) {
    Q_ASSERT(!byName_.contains(action.objectName()));
    entries_.push_back({&action, place, board});
    byName_[action.objectName()] = &action;
}

void Commands::offerFor(const QWidget& board) const {
    for (const Entry& entry : entries_)
        entry.action->setVisible(entry.board == nullptr || entry.board == &board);
}

std::map<int, QList<QAction*>> Commands::sectionsOf(Menu menu) const {
    std::map<int, QList<QAction*>> sections;
    for (const Entry& entry : entries_) {
        if (entry.place && entry.place->menu == menu)
            sections[entry.place->section].append(entry.action);
    }
    return sections;
}

CommandGroup::CommandGroup(Commands& commands, const QWidget* board)
    : QObject(&commands.window()), commands_(commands), board_(board) {}

QAction& CommandGroup::add(const Command& command) {
    auto* action = new QAction(window());
    if (command.keys != nullptr) action->setShortcuts(QKeySequence::listFromString(command.keys));
    window()->addAction(action);
    enrol(*action, command);
    return *action;
}

QMenu& CommandGroup::addMenu(const Command& command) {
    auto* menu = new QMenu(window());
    menu->setObjectName(command.name);
    enrol(*menu->menuAction(), command);
    return *menu;
}

void CommandGroup::enrol(QAction& action, const Command& command) {
    action.setObjectName(command.name);
    if (command.icon != nullptr) action.setIcon(lineIcon(command.icon));
    action.setIconVisibleInMenu(false);
    commands_.add(action, command.place, command.isAnywhere ? nullptr : board_);
    if (command.text == nullptr) return;
    inEveryLanguage(window(), [&action, command, context = metaObject()->className()] {
        setWords(action, QCoreApplication::translate(context, command.text));
        if (command.briefText != nullptr)
            action.setIconText(QCoreApplication::translate(context, command.briefText));
    });
}

void CommandGroup::enable(std::initializer_list<const char*> names, bool isEnabled) const {
    for (const char* name : names) command(name).setEnabled(isEnabled);
}

void CommandGroup::setWords(QAction& action, const QString& text) {
    const QString words = QString(text).remove("…");
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    action.setText(text);
    action.setIconText(words);
    action.setToolTip(keys.isEmpty() ? words : words + "  " + keys);
}

}  // namespace gomoku
