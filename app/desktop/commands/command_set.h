#pragma once

#include <map>

#include <QAction>
#include <QCoreApplication>
#include <QWidget>

namespace gomoku {

// clang-format off
enum class Command : std::uint8_t {
    NewGame, Undo, Redo, Hint, MoveNow, Pass, Resign, PlayFromHere, PlayMode, StudyMode,
    Open, History, GameList, Save, SaveAs, Paste, Quit,
    Copy, ExportPsq, ExportMoves, ExportPng, ExportSvg, ExportAllGames,
    First, Previous, Next, Last, PreviousVariation, NextVariation, Autoplay,
    MakeMainLine, DeleteBranch, GameInformation, SwitchTurn, Rotate, Flip, Upright,
    MoveTool, BlackTool, WhiteTool, EraseTool, LabelTool, CircleTool, CrossTool, SquareTool, TriangleTool,
    Sound, Animation, Coordinates, MoveNumbers, ConfirmMoves,
    English, Chinese, SystemTheme, LightTheme, DarkTheme, HowToPlay, About,
};
// clang-format on

/// Every action's words, icon and shortcut. What each does is up to the classes beside this one.
class CommandSet {
    Q_DECLARE_TR_FUNCTIONS(CommandSet)

public:
    /// The actions belong to `window`, and their shortcuts work anywhere in it.
    explicit CommandSet(QWidget* window);

    [[nodiscard]] QAction& operator[](Command command) const { return *actions_.at(command); }

    /// Calls `slot` when the user chooses `command`.
    template <typename Receiver, typename Slot>
    void on(Command command, Receiver* receiver, Slot slot) const {
        QObject::connect(actions_.at(command), &QAction::triggered, receiver, slot);
    }

    /// Makes these checkable, one at a time.
    void makeExclusive(std::initializer_list<Command> commands) const;

    /// For an action whose words depend on the moment.
    static void setWords(QAction& action, const QString& text);

private:
    void setTexts() const;

    std::map<Command, QAction*> actions_;
};

}  // namespace gomoku
