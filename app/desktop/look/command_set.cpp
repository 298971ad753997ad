#include "app/desktop/look/command_set.h"

#include <QActionGroup>

#include "app/control/base/language.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {
namespace {

struct Entry {
    Command command;
    const char* text;  ///< Null if it is set elsewhere.
    const char* icon = nullptr;
    /// With Ctrl or a function key, because plain letters and digits type a move.
    const char* shortcuts = nullptr;
    const char* briefText = nullptr;  ///< For a button, where the menu's words are too long.
};

using enum Command;

constexpr std::array entries{
    Entry{NewGame, QT_TRANSLATE_NOOP("CommandSet", "New game…"), "new", "Ctrl+N"},
    Entry{Undo, nullptr, "undo", "Ctrl+Z"},
    Entry{Redo, QT_TRANSLATE_NOOP("CommandSet", "Redo"), "redo", "Ctrl+Shift+Z; Ctrl+Y"},
    Entry{Hint, QT_TRANSLATE_NOOP("CommandSet", "Hint"), "hint", "Ctrl+T"},
    Entry{MoveNow, QT_TRANSLATE_NOOP("CommandSet", "Move now"), "hurry", "Ctrl+M"},
    Entry{Pass, QT_TRANSLATE_NOOP("CommandSet", "Pass")},
    Entry{Resign, QT_TRANSLATE_NOOP("CommandSet", "Resign"), "resign"},
    Entry{OfferDraw, QT_TRANSLATE_NOOP("CommandSet", "Offer a draw")},
    Entry{Pause, QT_TRANSLATE_NOOP("CommandSet", "Pause"), "pause", "Ctrl+P"},
    Entry{PlayFromHere, QT_TRANSLATE_NOOP("CommandSet", "Play from here…"), "play", "Ctrl+Shift+N"},
    Entry{PlayMode, QT_TRANSLATE_NOOP("CommandSet", "Play"), nullptr, "Ctrl+1"},
    Entry{StudyMode, QT_TRANSLATE_NOOP("CommandSet", "Study"), nullptr, "Ctrl+2"},
    Entry{PuzzleMode, QT_TRANSLATE_NOOP("CommandSet", "Puzzles"), nullptr, "Ctrl+3"},
    Entry{PracticeUndo, QT_TRANSLATE_NOOP("CommandSet", "Take back"), "undo", "Ctrl+Z"},
    Entry{PracticeHint, QT_TRANSLATE_NOOP("CommandSet", "Hint"), "hint", "Ctrl+T"},
    Entry{Solution, QT_TRANSLATE_NOOP("CommandSet", "Solution"), nullptr, "Ctrl+Shift+T"},
    Entry{NextPuzzle, QT_TRANSLATE_NOOP("CommandSet", "Next puzzle"), "next", "PgDown"},
    Entry{OpenPuzzles, QT_TRANSLATE_NOOP("CommandSet", "Open as puzzles…")},
    Entry{Review, QT_TRANSLATE_NOOP("CommandSet", "Review the game"), "review", "F6",
          QT_TRANSLATE_NOOP("CommandSet", "Review")},
    Entry{BestMoves, QT_TRANSLATE_NOOP("CommandSet", "Live analysis"), nullptr, "F7",
          QT_TRANSLATE_NOOP("CommandSet", "Best moves")},
    Entry{FindWin, QT_TRANSLATE_NOOP("CommandSet", "Find a forced win"), nullptr, "F8",
          QT_TRANSLATE_NOOP("CommandSet", "Forced win")},
    Entry{ShowDefences, QT_TRANSLATE_NOOP("CommandSet", "Show defences"), nullptr, "F9",
          QT_TRANSLATE_NOOP("CommandSet", "Defences")},
    Entry{StopAnalysis, QT_TRANSLATE_NOOP("CommandSet", "Stop"), nullptr, "Esc"},
    Entry{AddEngine, QT_TRANSLATE_NOOP("CommandSet", "Add an engine…")},
    Entry{EngineList, QT_TRANSLATE_NOOP("CommandSet", "Your engines…")},
    Entry{EngineMatch, QT_TRANSLATE_NOOP("CommandSet", "Engine match…")},
    Entry{Command::EngineLog, QT_TRANSLATE_NOOP("CommandSet", "Engine log")},
    Entry{Open, QT_TRANSLATE_NOOP("CommandSet", "Open…"), "open", "Ctrl+O"},
    Entry{Command::History, QT_TRANSLATE_NOOP("CommandSet", "Earlier games…"), "history", "Ctrl+H"},
    Entry{GameList, QT_TRANSLATE_NOOP("CommandSet", "Games in this file…"), "list", "Ctrl+L"},
    Entry{Save, QT_TRANSLATE_NOOP("CommandSet", "Save"), "save", "Ctrl+S"},
    Entry{SaveAs, QT_TRANSLATE_NOOP("CommandSet", "Save as…"), nullptr, "Ctrl+Shift+S"},
    Entry{Paste, QT_TRANSLATE_NOOP("CommandSet", "Paste a game or position"), nullptr, "Ctrl+V"},
    Entry{Quit, QT_TRANSLATE_NOOP("CommandSet", "Quit"), nullptr, "Ctrl+Q"},
    Entry{Copy, QT_TRANSLATE_NOOP("CommandSet", "Copy the position"), nullptr, "Ctrl+C"},
    Entry{ExportPsq, QT_TRANSLATE_NOOP("CommandSet", "Piskvork game…")},
    Entry{ExportMoves, QT_TRANSLATE_NOOP("CommandSet", "Move list…")},
    Entry{ExportPng, QT_TRANSLATE_NOOP("CommandSet", "PNG diagram…")},
    Entry{ExportSvg, QT_TRANSLATE_NOOP("CommandSet", "SVG diagram…")},
    Entry{ExportAllGames, QT_TRANSLATE_NOOP("CommandSet", "All games in this file as SGF…")},
    Entry{First, QT_TRANSLATE_NOOP("CommandSet", "Start"), "first", "Home"},
    Entry{Previous, QT_TRANSLATE_NOOP("CommandSet", "Previous move"), "previous", "PgUp; Ctrl+Left"},
    Entry{Next, QT_TRANSLATE_NOOP("CommandSet", "Next move"), "next", "PgDown; Ctrl+Right"},
    Entry{Last, QT_TRANSLATE_NOOP("CommandSet", "End"), "last", "End"},
    Entry{PreviousVariation, QT_TRANSLATE_NOOP("CommandSet", "Previous variation"), nullptr, "Ctrl+Up"},
    Entry{NextVariation, QT_TRANSLATE_NOOP("CommandSet", "Next variation"), nullptr, "Ctrl+Down"},
    Entry{Autoplay, QT_TRANSLATE_NOOP("CommandSet", "Autoplay"), "play", "F5"},
    Entry{MakeMainLine, QT_TRANSLATE_NOOP("CommandSet", "Make main line"), nullptr, "Ctrl+Shift+M"},
    Entry{DeleteBranch, QT_TRANSLATE_NOOP("CommandSet", "Delete from this move"), nullptr, "Del"},
    Entry{GameInformation, QT_TRANSLATE_NOOP("CommandSet", "Game information…"), "edit", "Ctrl+I"},
    Entry{SwitchTurn, QT_TRANSLATE_NOOP("CommandSet", "Change the side to move"), "turn"},
    Entry{Rotate, QT_TRANSLATE_NOOP("CommandSet", "Rotate"), nullptr, "Ctrl+R"},
    Entry{Flip, QT_TRANSLATE_NOOP("CommandSet", "Flip"), nullptr, "Ctrl+Shift+R"},
    Entry{Upright, QT_TRANSLATE_NOOP("CommandSet", "Original orientation")},
    Entry{MoveTool, QT_TRANSLATE_NOOP("CommandSet", "Play moves"), "pointer"},
    Entry{BlackTool, QT_TRANSLATE_NOOP("CommandSet", "Set up black stones")},
    Entry{WhiteTool, QT_TRANSLATE_NOOP("CommandSet", "Set up white stones")},
    Entry{EraseTool, QT_TRANSLATE_NOOP("CommandSet", "Remove marks and stones"), "erase"},
    Entry{LabelTool, QT_TRANSLATE_NOOP("CommandSet", "Label"), "label"},
    Entry{CircleTool, QT_TRANSLATE_NOOP("CommandSet", "Circle"), "circle"},
    Entry{CrossTool, QT_TRANSLATE_NOOP("CommandSet", "Cross"), "cross"},
    Entry{SquareTool, QT_TRANSLATE_NOOP("CommandSet", "Square"), "square"},
    Entry{TriangleTool, QT_TRANSLATE_NOOP("CommandSet", "Triangle"), "triangle"},
    Entry{Sound, QT_TRANSLATE_NOOP("CommandSet", "Sound")},
    Entry{Animation, QT_TRANSLATE_NOOP("CommandSet", "Animation")},
    Entry{Coordinates, QT_TRANSLATE_NOOP("CommandSet", "Coordinates")},
    Entry{MoveNumbers, QT_TRANSLATE_NOOP("CommandSet", "Move numbers"), nullptr, "F4"},
    Entry{ConfirmMoves, QT_TRANSLATE_NOOP("CommandSet", "Confirm before placing")},
    Entry{HighContrast, QT_TRANSLATE_NOOP("CommandSet", "High-contrast board")},
    Entry{MarkThreats, QT_TRANSLATE_NOOP("CommandSet", "Mark the opponent's fours and open threes")},
    Entry{WarnOfLoss, QT_TRANSLATE_NOOP("CommandSet", "Warn me after a losing move")},
    Entry{English, nullptr},
    Entry{Chinese, nullptr},
    Entry{SystemTheme, QT_TRANSLATE_NOOP("CommandSet", "As the system")},
    Entry{LightTheme, QT_TRANSLATE_NOOP("CommandSet", "Light")},
    Entry{DarkTheme, QT_TRANSLATE_NOOP("CommandSet", "Dark")},
    Entry{HowToPlay, QT_TRANSLATE_NOOP("CommandSet", "How to play"), "help", "F1"},
    Entry{Shortcuts, QT_TRANSLATE_NOOP("CommandSet", "Keyboard shortcuts"), nullptr, "Ctrl+K"},
    Entry{About, QT_TRANSLATE_NOOP("CommandSet", "About")},
};

}  // namespace

CommandSet::CommandSet(QWidget* window) {
    for (const Entry& entry : entries) {
        auto* action = new QAction(window);
        if (entry.icon != nullptr) action->setIcon(lineIcon(entry.icon));
        if (entry.shortcuts != nullptr) action->setShortcuts(QKeySequence::listFromString(entry.shortcuts));
        action->setIconVisibleInMenu(false);
        window->addAction(action);
        actions_[entry.command] = action;
    }
    (*this)[BlackTool].setIcon(stoneIcon(Colour::Black));
    (*this)[WhiteTool].setIcon(stoneIcon(Colour::White));
    (*this)[English].setText(nativeName(Language::English));
    (*this)[Chinese].setText(nativeName(Language::Chinese));
    inEveryLanguage(window, [this] { setTexts(); });
}

void CommandSet::setTexts() const {
    for (const Entry& entry : entries) {
        if (entry.text != nullptr) setWords((*this)[entry.command], tr(entry.text));
        if (entry.briefText != nullptr) (*this)[entry.command].setIconText(tr(entry.briefText));
    }
}

void CommandSet::setWords(QAction& action, const QString& text) {
    const QString word = QString(text).remove("…");
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    action.setText(text);
    action.setIconText(word);
    action.setToolTip(keys.isEmpty() ? word : word + "  " + keys);
}

void CommandSet::offer(Scope scope, bool offered) const {
    constexpr std::array<std::pair<Command, Command>, 3> ranges{
        {{Undo, StopAnalysis}, {PracticeUndo, PracticeHint}, {Solution, NextPuzzle}}};
    const auto [first, last] = ranges.at(static_cast<std::size_t>(scope));
    for (const auto& [command, action] : actions_) {
        if (command >= first && command <= last) action->setVisible(offered);
    }
}

void CommandSet::enable(std::initializer_list<Command> commands, bool enabled) const {
    for (const Command command : commands) (*this)[command].setEnabled(enabled);
}

void CommandSet::makeExclusive(std::initializer_list<Command> commands) const {
    auto* group = new QActionGroup((*this)[*commands.begin()].parent());
    for (const Command command : commands) group->addAction(&(*this)[command])->setCheckable(true);
}

}  // namespace gomoku
