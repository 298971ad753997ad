#pragma once

#include <map>

#include <QAction>
#include <QCoreApplication>
#include <QWidget>

namespace gomoku {

// clang-format off
enum class Command : std::uint8_t {
    // Anywhere.
    NewGame, PlayMode, StudyMode, PuzzleMode, Open, OpenPuzzles, History, Paste, Quit,
    AddEngine, EngineList, EngineMatch, EngineLog,
    Sound, Animation, Coordinates, MoveNumbers, ConfirmMoves, HighContrast, MarkThreats, WarnOfLoss,
    English, Chinese, SystemTheme, LightTheme, DarkTheme, HowToPlay, Shortcuts, About,
    // For the user's game.
    Undo, Redo, Hint, MoveNow, Pass, OfferDraw, Resign, Pause, PlayFromHere,
    GameList, Save, SaveAs, Copy, ExportPsq, ExportMoves, ExportPng, ExportSvg, ExportAllGames,
    First, Previous, Next, Last, PreviousVariation, NextVariation, Autoplay,
    MakeMainLine, DeleteBranch, GameInformation, SwitchTurn, Rotate, Flip, Upright,
    MoveTool, BlackTool, WhiteTool, EraseTool, LabelTool, CircleTool, CrossTool, SquareTool, TriangleTool,
    Review, BestMoves, FindWin, ShowDefences, StopAnalysis,
    // For the practice board.
    PracticeUndo, PracticeHint,
    // For puzzles alone.
    Solution, NextPuzzle,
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

    void enable(std::initializer_list<Command> commands, bool enabled) const;

    /// Makes these checkable, one at a time.
    void makeExclusive(std::initializer_list<Command> commands) const;

    /// The groups of `Command`, after the first.
    enum class Scope : std::uint8_t { Game, Practice, Puzzles };

    /// Commands that are not offered leave the menus, and their shortcuts do nothing.
    void offer(Scope scope, bool offered) const;

    /// For an action whose words depend on the moment.
    static void setWords(QAction& action, const QString& text);

private:
    void setTexts() const;

    std::map<Command, QAction*> actions_;
};

}  // namespace gomoku
