#include "app/desktop/commands/menus.h"

#include <variant>

#include <QHBoxLayout>
#include <QMenuBar>
#include <QToolBar>

#include "app/desktop/look/icons.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {
namespace {

using enum Command;

constexpr std::monostate separator;
using Item = std::variant<std::monostate, Command, QMenu*>;

QWidget* makeModeSwitch(const CommandSet& commands) {
    auto* frame = new QFrame;
    frame->setObjectName("modeSwitch");
    auto* layout = new QHBoxLayout(frame);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    for (const Command mode : {PlayMode, StudyMode}) layout->addWidget(makeToolButton(&commands[mode]));
    return frame;
}

void buildToolBar(QMainWindow& window, const CommandSet& commands, QMenu* languages) {
    auto* bar = new QToolBar;
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    const auto addButton = [&](Command command, std::optional<Command> onlyInMode) {
        QToolButton* button = makeToolButton(&commands[command]);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        QAction* place = bar->addWidget(button);
        if (!onlyInMode) return;
        place->setVisible(commands[*onlyInMode].isChecked());
        QObject::connect(&commands[*onlyInMode], &QAction::toggled, place, &QAction::setVisible);
    };
    addButton(NewGame, std::nullopt);
    for (const Command command : {Open, Save}) addButton(command, StudyMode);
    for (const Command command : {Undo, Redo}) addButton(command, std::nullopt);
    for (const Command command : {Hint, MoveNow, Resign}) addButton(command, PlayMode);
    addButton(PlayFromHere, StudyMode);

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    QToolButton* language = makeToolButton();
    language->setIcon(lineIcon("language"));
    language->setMenu(languages);
    language->setPopupMode(QToolButton::InstantPopup);
    inEveryLanguage(language, [language] {
        language->setText(Menus::tr("Language"));
        language->setToolTip(language->text());
    });
    bar->addWidget(language);
    bar->addWidget(makeToolButton(&commands[HowToPlay]));
    bar->addWidget(makeModeSwitch(commands));
    window.addToolBar(bar);
}

}  // namespace

void Menus::build(QMainWindow& window, const CommandSet& commands, QMenu& recentFiles, QMenu& encodings) {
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
        return made;
    };
    QMenu* exports =
        menu(QT_TR_NOOP("Export"), {ExportPng, ExportSvg, ExportMoves, ExportPsq, ExportAllGames});
    QMenu* tools = menu(QT_TR_NOOP("Set up and mark"),
                        {MoveTool, separator, BlackTool, WhiteTool, EraseTool, SwitchTurn, separator,
                         LabelTool, CircleTool, CrossTool, SquareTool, TriangleTool});
    QMenu* languages = menu(QT_TR_NOOP("Language"), {Chinese, English});
    QMenu* themes = menu(QT_TR_NOOP("Theme"), {SystemTheme, LightTheme, DarkTheme});

    QMenuBar* bar = window.menuBar();
    bar->addMenu(menu(QT_TR_NOOP("&Game"), {NewGame, PlayFromHere, separator, Undo, Redo, separator, Hint,
                                            MoveNow, Pass, Resign, separator, Quit}));
    bar->addMenu(menu(QT_TR_NOOP("&File"), {Open, &recentFiles, History, separator, GameList, &encodings,
                                            separator, Save, SaveAs, exports}));
    bar->addMenu(menu(QT_TR_NOOP("&Edit"), {Copy, Paste, separator, MakeMainLine, DeleteBranch, tools,
                                            separator, GameInformation}));
    bar->addMenu(menu(QT_TR_NOOP("&View"), {PlayMode, StudyMode, separator, First, Previous, Next, Last,
                                            PreviousVariation, NextVariation, Autoplay, separator,
                                            Coordinates, MoveNumbers, separator, Rotate, Flip, Upright}));
    bar->addMenu(
        menu(QT_TR_NOOP("&Settings"), {languages, themes, separator, Sound, Animation, ConfirmMoves}));
    bar->addMenu(menu(QT_TR_NOOP("&Help"), {HowToPlay, About}));
    buildToolBar(window, commands, languages);
}

}  // namespace gomoku
