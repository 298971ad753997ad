#include "app/desktop/study/study_activity.h"

#include "app/desktop/analysis/analysis_panel.h"
#include "app/desktop/board/moves_panel.h"
#include "app/desktop/coach/review_panel.h"
#include "app/desktop/explorer/explorer_panel.h"
#include "app/desktop/library/library_commands.h"
#include "app/desktop/library/search_panel.h"
#include "app/desktop/library/transposition_commands.h"
#include "app/desktop/play/opening_card.h"
#include "app/desktop/study/comment_box.h"
#include "app/desktop/study/record_card.h"
#include "app/desktop/study/study_columns.h"
#include "app/desktop/study/variation_tree.h"

namespace gomoku {
StudyActivity::StudyActivity(const Desk& desk)
    : Activity(desk.commands, desk.board.view()),
      edits_(new EditCommands(desk)),
      analysis_(new Analysis(desk)),
      coach_(new Coach(desk, *analysis_)),
      tabs_(new PanelTabs("studyPanels", desk.settings)) {
    new LibraryCommands(desk);
    auto* finds = new FindCommands(desk);
    side().setMaximumWidth(QWIDGETSIZE_MAX);
    auto* columns = new StudyColumns({.record = makeRecordPanel(desk),
                                      .moves = makeMoves(desk),
                                      .buttons = makeAnalysisButtons(),
                                      .tabs = tabs_},
                                     desk.settings);
    column().setContentsMargins(0, 13, 9, 13);
    column().addWidget(columns);
    addPanels(desk);
    addSearch(desk, *finds);
    connect(columns, &StudyColumns::recordCovered, edits_, &EditCommands::putToolDown);
    connect(edits_, &EditCommands::toolTakenUp, columns, &StudyColumns::bringUpRecord);
    connect(&desk.controller, &CurrentGame::gameReplaced, columns, [this, columns] {
        // Someone who goes through the explorer's games still wants it, and a start changes no
        // panel.
        if (window()->isVisible() && tabs_->current() != "explorer") columns->bringUpRecord();
    });

    CurrentGame& controller = desk.controller;
    QAction& choice = addSwitch({.name = "study", .text = QT_TR_NOOP("Study"), .keys = "Ctrl+2"});
    connect(&choice, &QAction::triggered, this, [this, &controller] {
        controller->setMode(Mode::Study);
        if (controller->mode() == Mode::Study) emit wanted();
    });
    connect(&controller, &CurrentGame::modeChanged, this, [this, &controller] {
        if (controller->mode() == Mode::Study) emit wanted();
    });
}

std::vector<Activity::Tool> StudyActivity::tools() const {
    return {{"newGame"},    {"open", true}, {"save", true},  {"undo", true},
            {"redo", true}, {"review"},     {"playFromHere"}};
}

void StudyActivity::leave() {
    edits_->putToolDown();
    coach_->clearBoard();
}

/// They stand above the tabs, because an analysis goes on marking the board while the record is
/// looked through.
QWidget* StudyActivity::makeAnalysisButtons() const {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(1, 0, 1, 0);
    layout->setSpacing(5);
    for (const char* name : {"bestMoves", "findWin", "defences"}) {
        QToolButton* button = makeToolButton(&command(name));
        button->setProperty("framed", true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        layout->addWidget(button);
    }
    return row;
}

void StudyActivity::addPanels(const Desk& desk) {
    auto* exploring = new ExplorerCommands(desk);
    tabs_->add("explorer", [] { return tr("Explorer"); }, new ExplorerPanel(desk, *exploring));
    connect(exploring, &ExplorerCommands::consulted, this, [this] { tabs_->bringUp("explorer"); });

    tabs_->add("analysis", [] { return tr("Analysis"); }, new AnalysisPanel(desk, *analysis_));
    connect(analysis_, &Analysis::consulted, this, [this] { tabs_->bringUp("analysis"); });

    auto* review = new QWidget;
    QVBoxLayout* layout = stackOn(*review);
    layout->addWidget(new ReviewPanel(desk.controller, *coach_, desk.commands));
    layout->addStretch();
    tabs_->add("review", [] { return tr("Review"); }, review);
    connect(coach_, &Coach::consulted, this, [this] { tabs_->bringUp("review"); });
}

void StudyActivity::addSearch(const Desk& desk, FindCommands& finds) {
    auto* panel = new SearchPanel(desk);
    tabs_->add("search", [] { return tr("Search"); }, panel);
    tabs_->setOffered("search", false);
    connect(panel, &SearchPanel::textChanged, &finds, &FindCommands::setSoughtText);
    connect(&finds, &FindCommands::searchWanted, panel, [this, panel] {
        tabs_->bringUp("search");
        panel->startTyping();
    });
}

QWidget* StudyActivity::makeRecordPanel(const Desk& desk) const {
    auto* page = new QWidget;
    QList<QAction*> nodeActions;
    for (const char* name :
         {"makeMainLine", "variationUp", "variationDown", "exportBranch", "deleteBranch"}) {
        nodeActions << &command(name);
    }
    Card* tree = inCard(new VariationTree(desk.controller, nodeActions));
    tree->layout()->addWidget(&(new TranspositionCommands(desk))->button());
    Card* comment = inCard(new CommentBox(desk.controller));
    auto* rows = new PanelSplitter("treeAndComment", Qt::Vertical, desk.settings,
                                   [](QSize) { return QList{2, 1}; });
    for (Card* card : {tree, comment}) {
        card->setMinimumHeight(2 * page->fontMetrics().height() + 16);
        rows->addWidget(card);
    }

    QVBoxLayout* layout = stackOn(*page);
    layout->addWidget(makeButtonRow(edits_->toolActions()));
    layout->addWidget(new RecordCard(desk, command("gameInformation"), command("winRule")));
    layout->addWidget(rows, 1);
    return page;
}

QWidget* StudyActivity::makeMoves(const Desk& desk) {
    auto* panel = new QWidget;
    QVBoxLayout* layout = stackOn(*panel);
    layout->addWidget(new OpeningCard(desk.controller, panel));
    layout->addWidget(makeMovesPanel(desk), 1);
    return panel;
}

}  // namespace gomoku
