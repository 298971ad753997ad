#include "app/desktop/shell/menus.h"

#include <variant>

#include <QMenuBar>
#include <QToolBar>

#include "app/desktop/look/widgets.h"
#include "app/desktop/shell/tool_row.h"

namespace gomoku {
namespace {

using enum Command;

constexpr std::monostate separator;
using Item = std::variant<std::monostate, Command, QMenu*>;

}  // namespace

void Menus::build(QMainWindow& window, const CommandSet& commands, const GameController& controller,
                  QMenu& recentFiles, QMenu& encodings) {
    const auto menu = [&](const char* title, std::initializer_list<Item> items) {
        auto* made = new QMenu(&window);
        inEveryLanguage(&window, [made, title] { made->setTitle(tr(title)); });
        for (const Item& item : items) {
            if (const auto* command = std::get_if<Command>(&item)) {
                made->addAction(&commands[*command]);
            } else if (const auto* submenu = std::get_if<QMenu*>(&item)) {
                made->addMenu(*submenu);
            } else {
                made->addSeparator();
            }
        }
        // A menu whose commands are all for another page has nothing to show.
        for (QAction* action : made->actions()) {
            QObject::connect(action, &QAction::changed, made, [made] {
                made->setEnabled(std::ranges::any_of(made->actions(), [](const QAction* each) {
                    return each->isVisible() && !each->isSeparator();
                }));
            });
        }
        return made;
    };
    QMenu* exports =
        menu(QT_TR_NOOP("Export"), {ExportPng, ExportSvg, ExportMoves, ExportPsq, ExportAllGames});
    QMenu* tools = menu(QT_TR_NOOP("Set up and mark"),
                        {MoveTool, separator, BlackTool, WhiteTool, EraseTool, SwitchTurn, separator,
                         LabelTool, CircleTool, CrossTool, SquareTool, TriangleTool});
    QMenu* languageMenu = menu(QT_TR_NOOP("Language"), {Chinese, English});
    QMenu* themes = menu(QT_TR_NOOP("Theme"), {SystemTheme, LightTheme, DarkTheme, separator, HighContrast});

    QMenuBar* bar = window.menuBar();
    bar->addMenu(menu(QT_TR_NOOP("&Game"), {NewGame, PlayFromHere, separator, Undo, Redo, PracticeUndo,
                                            separator, Hint, PracticeHint, Solution, NextPuzzle, MoveNow,
                                            Pass, OfferDraw, Resign, Pause, separator, Quit}));
    bar->addMenu(menu(QT_TR_NOOP("&File"), {Open, OpenPuzzles, &recentFiles, History, separator, GameList,
                                            &encodings, separator, Save, SaveAs, exports}));
    bar->addMenu(menu(QT_TR_NOOP("&Edit"), {Copy, Paste, separator, MakeMainLine, DeleteBranch, tools,
                                            separator, GameInformation}));
    bar->addMenu(menu(QT_TR_NOOP("&View"), {PlayMode, StudyMode, PuzzleMode, separator, First, Previous, Next,
                                            Last, PreviousVariation, NextVariation, Autoplay, separator,
                                            Coordinates, MoveNumbers, separator, Rotate, Flip, Upright}));
    bar->addMenu(
        menu(QT_TR_NOOP("&Analysis"), {Review, separator, BestMoves, FindWin, ShowDefences, StopAnalysis}));
    bar->addMenu(
        menu(QT_TR_NOOP("E&ngines"), {AddEngine, EngineList, separator, EngineMatch, Command::EngineLog}));
    bar->addMenu(menu(QT_TR_NOOP("&Settings"), {languageMenu, themes, separator, Sound, Animation,
                                                ConfirmMoves, separator, MarkThreats, WarnOfLoss}));
    bar->addMenu(menu(QT_TR_NOOP("&Help"), {HowToPlay, Shortcuts, About}));
    auto* toolBar = new QToolBar;
    toolBar->setMovable(false);
    toolBar->toggleViewAction()->setVisible(false);
    toolBar->addWidget(new ToolRow(commands, controller, *languageMenu));
    window.addToolBar(toolBar);
}

}  // namespace gomoku
