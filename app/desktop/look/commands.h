#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include <QAction>
#include <QMenu>
#include <QWidget>

namespace gomoku {

enum class Menu : std::uint8_t {
    Game,
    File,
    Edit,
    View,
    Library,
    Analysis,
    Engines,
    Settings,
    Help
};

/// Sections go by their numbers, and commands within one by the order in which they are added.
struct MenuPlace {
    Menu menu = Menu::Game;
    int section = 0;
};

/// Something that the user can ask for.
struct Command {
    /// The action's object name, by which toolbars, other features and tests find it.
    const char* name = nullptr;
    /// In the context of the group that adds it. Null if it is set another way.
    const char* text = nullptr;
    std::optional<MenuPlace> place;
    /// With Ctrl or a function key, because plain letters and digits type a move.
    const char* keys = nullptr;
    const char* icon = nullptr;
    /// For a button, where the menu's words are too long.
    const char* briefText = nullptr;
    /// Whether it is offered even while its group's board is out of sight.
    bool isAnywhere = false;
};

/// Every command of a window.
class Commands {
public:
    /// The actions belong to `window`, and their shortcuts work anywhere in it.
    explicit Commands(QWidget& window) : window_(window) {}

    [[nodiscard]] QWidget& window() const { return window_; }

    /// @pre It has been added.
    [[nodiscard]] QAction& operator[](const QString& name) const { return *byName_.at(name); }

    /// `board` is the one that the command is about, or null.
    void add(QAction& action, std::optional<MenuPlace> place, const QWidget* board);

    /// Commands about other boards leave the menus, and their shortcuts do nothing.
    void offerFor(const QWidget& board) const;

    [[nodiscard]] std::map<int, QList<QAction*>> sectionsOf(Menu menu) const;

private:
    struct Entry {
        QAction* action = nullptr;
        std::optional<MenuPlace> place;
        const QWidget* board = nullptr;
    };

    QWidget& window_;
    std::vector<Entry> entries_;
    std::map<QString, QAction*> byName_;
};

/// Some commands, and what they do. It belongs to the window.
class CommandGroup : public QObject {
    Q_OBJECT

protected:
    /// The commands are offered only while `board` is on show, if one is given.
    CommandGroup(Commands& commands, const QWidget* board);

    [[nodiscard]] QWidget* window() const { return &commands_.window(); }
    [[nodiscard]] QAction& command(const QString& name) const { return commands_[name]; }

    QAction& add(const Command& command);

    template <typename Receiver, typename Slot>
    QAction& add(const Command& command, Receiver* receiver, Slot slot) {
        QAction& action = add(command);
        connect(&action, &QAction::triggered, receiver, slot);
        return action;
    }

    QMenu& addMenu(const Command& command);

    void enable(std::initializer_list<const char*> names, bool isEnabled) const;

    /// For an action whose words depend on the moment.
    static void setWords(QAction& action, const QString& text);

private:
    void enrol(QAction& action, const Command& command);

    Commands& commands_;
    const QWidget* board_;
};

}  // namespace gomoku
