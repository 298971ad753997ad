#include "app/desktop/shell/main_window.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>

#include "app/control/learn/mistake_collector.h"
#include "app/desktop/board/board_presenter.h"
#include "app/desktop/board/view_commands.h"
#include "app/desktop/documents/export_commands.h"
#include "app/desktop/documents/file_commands.h"
#include "app/desktop/engines/engine_commands.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/look/notice_card.h"
#include "app/desktop/look/questions.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/play/game_commands.h"
#include "app/desktop/shell/help_commands.h"
#include "app/desktop/shell/menus.h"
#include "app/desktop/shell/pages.h"
#include "app/desktop/shell/setting_commands.h"
#include "app/desktop/shell/side_panel.h"
#include "app/desktop/study/edit_commands.h"

namespace gomoku {

MainWindow::MainWindow(GameController& controller, Session& session, Settings& settings,
                       Translations& translations)
    : controller_(controller),
      session_(session),
      settings_(settings),
      puzzles_(session.folders()),
      commands_(this) {
    // First, because the theme sets the font that the widgets take their sizes from.
    new SettingCommands(commands_, settings, translations, this);
    board_ = new BoardView;
    auto* presenter = new BoardPresenter(*board_, controller, settings, this);
    auto* game = new GameCommands(commands_, controller, settings, session.scoreboard(), this);
    auto* files = new FileCommands(commands_, controller, session, settings, this);
    auto* exports = new ExportCommands(commands_, controller, session, *presenter, this);
    new EditCommands(commands_, controller, *presenter, this);
    new ViewCommands(commands_, controller, *presenter, this);
    new HelpCommands(commands_, this);
    auto* engines = new EngineCommands(commands_, controller, session, settings, this);
    auto* coach = new Coach(commands_, controller, *presenter, settings, this);
    Menus::build(*this, commands_, controller, files->recentMenu(), files->encodingMenu());

    auto* side = new SidePanel(controller, session, settings, *coach, commands_);
    auto* gamePage = new QWidget;
    layOutPage(*gamePage, *board_, *side);
    auto* practice = new PracticePage(commands_, settings, puzzles_);
    auto* pages = new Pages(*gamePage, *practice, controller, *coach, commands_);
    connect(side, &SidePanel::playAgainChosen, game, &GameCommands::playAgain);
    connect(side, &SidePanel::tryAgainChosen, pages, &Pages::tryAgain);
    setCentralWidget(pages);

    auto* notice = new NoticeCard(controller, session, settings);
    notice->listenTo(*exports);
    notice->listenTo(*engines);
    auto* collector = new MistakeCollector(controller, session.files(), puzzles_);
    collector->setParent(this);
    notice->listenTo(*collector);
    connect(&controller, &GameController::failed, notice, &NoticeCard::showProblem);
    connect(&practice->trainer(), &PuzzleTrainer::failed, notice, &NoticeCard::showProblem);
    notice->moveTo(*side);
    connect(pages, &Pages::currentChanged, notice,
            [=] { notice->moveTo(pages->currentWidget() == practice ? practice->side() : *side); });

    connect(&controller, &GameController::fileChanged, this, &MainWindow::updateTitle);
    inEveryLanguage(this, [this] { updateTitle(); });
    // Whatever was used to get here, typing a move must work straight away.
    connect(&controller, &GameController::gameReplaced, board_, qOverload<>(&QWidget::setFocus));
    board_->setFocus();
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    if (!restoreGeometry(settings.windowGeometry()))
        resize(QSize(1080, 820).boundedTo(screen()->availableSize() * 0.94));
}

void MainWindow::updateTitle() {
    QString title = tr("Gomoku");
    if (const auto& source = session_.files().source()) {
        title = QFileInfo(source->path).fileName() + (controller_.document().isUnsaved() ? " *" : "") +
                " – " + title;
    }
    setWindowTitle(title);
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

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    FileCommands::openData(session_, *event->mimeData());
    event->acceptProposedAction();
}

}  // namespace gomoku
