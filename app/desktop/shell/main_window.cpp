#include "app/desktop/shell/main_window.h"

#include <QCloseEvent>
#include <QScreen>
#include <QToolBar>

#include "app/desktop/documents/tab_commands.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/shell/application.h"
#include "app/desktop/shell/features.h"
#include "app/desktop/shell/help_commands.h"
#include "app/desktop/shell/menus.h"
#include "app/desktop/shell/setting_commands.h"
#include "app/desktop/shell/tool_row.h"

namespace gomoku {

MainWindow::MainWindow(Session& session, Settings& settings, Translations& translations)
    : controller_(session.workspace().currentGame()), session_(session), settings_(settings) {
    CurrentGame& controller = session.workspace().currentGame();
    // First, because the theme sets the font that the widgets take their sizes from.
    new SettingCommands(commands_, settings, translations);
    new HelpCommands(commands_);
    auto* notices = new Notices(this);
    auto* board = new BoardPresenter(*new BoardView, controller, settings, this);
    const Desk desk{commands_, *notices, settings, session, controller, *board};
    RecordBar* recordBar = &(new TabCommands(desk, *new SaveCommands(desk)))->bar();
    auto* stage = new Stage(addFeatures(desk), commands_, settings);
    stage->putAboveBoards(*recordBar);
    recordBar->refresh();
    connect(stage, &Stage::activityChanged, recordBar, [stage, board, recordBar] {
        recordBar->setBoardInSight(&stage->current().board() == &board->view());
    });
    setCentralWidget(stage);
    notices->floatOver(stage->sideColumn());
    reportProblemsOn(*notices);

    Menus::fill(*menuBar(), commands_);
    QToolBar* toolBar = addToolBar(QString());
    toolBar->setMovable(false);
    toolBar->toggleViewAction()->setVisible(false);
    toolBar->addWidget(new ToolRow(commands_, *stage));

    const auto retitle = [this, stage] { updateTitle(*stage); };
    connect(&controller, &CurrentGame::fileChanged, this, retitle);
    connect(stage, &Stage::subjectChanged, this, retitle);
    inEveryLanguage(this, retitle);
    // Whatever was used to get here, typing a move must work straight away.
    connect(&controller, &CurrentGame::gameReplaced, &board->view(),
            qOverload<>(&QWidget::setFocus));
    stage->setFocus();
    setWindowIcon(applicationIcon());
    if (!restoreGeometry(settings.windowGeometry())) {
        resize(QSize(1320, 800).boundedTo(screen()->availableSize() * 0.94));
    }
}

void MainWindow::reportProblemsOn(Notices& notices) {
    connect(&controller_, &CurrentGame::failed, &notices, &Notices::showProblem);
    connect(&controller_, &CurrentGame::gameReplaced, &notices, &Notices::forgetSeenProblems);
    connect(&settings_, &Settings::failed, &notices, &Notices::showProblem);
    connect(&session_, &Session::failed, &notices, &Notices::showProblem);
    connect(&session_.workspace(), &Workspace::recovered, &notices, [&notices] {
        notices.forgetSeenProblems();
        notices.showNews(tr("The game is being saved again."));
    });
    if (const auto* application = qobject_cast<const Application*>(QCoreApplication::instance())) {
        connect(application, &Application::failed, &notices, &Notices::showProblem,
                Qt::QueuedConnection);
    }
    if (!settings_.loadProblem().isEmpty()) notices.showProblem(settings_.loadProblem());
}

void MainWindow::updateTitle(const Stage& stage) {
    const Document& document = controller_->document();
    QString name = stage.subject().value_or(QString());
    if (!stage.subject() && document.source()) {
        const QString& path = document.source()->path;
        name = session_.files().isOwnFile(path) ? tr("Earlier game") : Files::shortNameOf(path);
        if (document.isUnsaved()) name += " *";
    }
    // Doubled, Qt's placeholder for the modified mark stands for itself.
    name.replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? tr("Gomoku") : name + " – " + tr("Gomoku"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!session_.flush() && !quitsUnsaved_) {
        event->ignore();
        askToConfirm(this, tr("The game could not be saved, and will be lost if you quit now."),
                     tr("Quit anyway"), [this] {
                         quitsUnsaved_ = true;
                         close();
                     });
        return;
    }
    settings_.setWindowGeometry(saveGeometry());
}

}  // namespace gomoku
