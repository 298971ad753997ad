#include "app/desktop/main_window.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>

#include "app/desktop/board/board_presenter.h"
#include "app/desktop/commands/engine_commands.h"
#include "app/desktop/commands/export_commands.h"
#include "app/desktop/commands/file_commands.h"
#include "app/desktop/commands/game_commands.h"
#include "app/desktop/commands/menus.h"
#include "app/desktop/commands/setting_commands.h"
#include "app/desktop/commands/study_commands.h"
#include "app/desktop/dialogs/questions.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/pages.h"
#include "app/desktop/panels/notice_card.h"
#include "app/desktop/panels/side_panel.h"

namespace gomoku {

MainWindow::MainWindow(GameController& controller, Session& session, Settings& settings,
                       Translations& translations)
    : session_(session), settings_(settings), puzzles_(session.folders()), commands_(this) {
    // First, because the theme sets the font that the widgets take their sizes from.
    new SettingCommands(commands_, settings, translations, this);
    board_ = new BoardView;
    notice_ = new NoticeCard;
    auto* presenter = new BoardPresenter(*board_, controller, settings, this);
    auto* game = new GameCommands(commands_, controller, settings, session.scoreboard(), this);
    auto* files = new FileCommands(commands_, controller, session, settings, this);
    auto* exports = new ExportCommands(commands_, controller, session, *presenter, this);
    new StudyCommands(commands_, controller, *presenter, this);
    auto* engines = new EngineCommands(commands_, controller, session, settings, this);
    auto* coach = new Coach(commands_, controller, *presenter, settings, this);
    Menus::build(*this, commands_, files->recentMenu(), files->encodingMenu());
    connect(exports, &ExportCommands::finished, notice_, &NoticeCard::showNews);
    connect(exports, &ExportCommands::failed, notice_, &NoticeCard::showProblem);
    connect(engines, &EngineCommands::finished, notice_, &NoticeCard::showNews);
    connect(engines, &EngineCommands::failed, notice_, &NoticeCard::showProblem);
    connect(&controller, &GameController::gameReplaced, notice_, &NoticeCard::forgetSeenProblems);
    showNotices();
    collectMistakes(*coach);

    auto* side = new SidePanel(controller, session, settings, *coach, commands_);
    auto* gamePage = new QWidget;
    layOutPage(*gamePage, *board_, *side);
    auto* practice = new PracticePage(commands_, settings, puzzles_);
    auto* pages = new Pages(*gamePage, *practice, controller, *coach, commands_);
    notice_->moveTo(*side);
    connect(pages, &Pages::currentChanged, notice_,
            [=, this] { notice_->moveTo(pages->currentWidget() == practice ? practice->side() : *side); });
    connect(&practice->trainer(), &PuzzleTrainer::failed, notice_, &NoticeCard::showProblem);
    connect(side, &SidePanel::playAgainChosen, game, &GameCommands::playAgain);
    connect(side, &SidePanel::tryAgainChosen, pages, &Pages::tryAgain);
    setCentralWidget(pages);

    connect(&session, &Session::sourceChanged, this, &MainWindow::updateTitle);
    inEveryLanguage(this, [this] { updateTitle(); });
    // Whatever was used to get here, typing a move must work straight away.
    connect(&controller, &GameController::gameReplaced, board_, qOverload<>(&QWidget::setFocus));
    board_->setFocus();
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    if (!restoreGeometry(settings.windowGeometry()))
        resize(QSize(1080, 820).boundedTo(screen()->availableSize() * 0.94));
}

void MainWindow::showNotices() {
    connect(&session_, &Session::failed, notice_, &NoticeCard::showProblem);
    connect(&settings_, &Settings::failed, notice_, &NoticeCard::showProblem);
    connect(&session_, &Session::opened, notice_, &NoticeCard::forgetSeenProblems);
    connect(&session_, &Session::saved, notice_, [this](const QString& path) {
        notice_->forgetSeenProblems();
        notice_->showNews(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    });
    connect(&session_, &Session::autosaveRecovered, notice_, [this] {
        notice_->forgetSeenProblems();
        notice_->showNews(tr("The game is being saved again."));
    });
    connect(&session_, &Session::loadingChanged, notice_,
            [this] { notice_->setLoading(session_.isLoading()); });
    connect(&session_, &Session::loadingProgressed, notice_, &NoticeCard::setProgress);
    connect(notice_, &NoticeCard::loadingCancelled, &session_, &Session::cancelLoading);
    if (!settings_.loadProblem().isEmpty()) notice_->showProblem(settings_.loadProblem());
}

void MainWindow::collectMistakes(Coach& coach) {
    connect(&coach.reviewer(), &GameReviewer::finished, this,
            [this](const std::vector<coach::Puzzle>& missedWins) {
                if (!session_.isUsersOwnGame()) return;
                const Result<int> added = puzzles_.addMistakes(missedWins);
                for (const QString& problem : puzzles_.takeProblems()) notice_->showProblem(problem);
                if (!added) {
                    notice_->showProblem(added.error());
                } else if (*added > 0) {
                    notice_->showNews(
                        tr("%n missed win(s) added to My mistakes, under Puzzles.", nullptr, *added));
                }
            });
}

void MainWindow::updateTitle() {
    QString title = tr("Gomoku");
    if (const auto& source = session_.source()) {
        title =
            QFileInfo(source->path).fileName() + (session_.hasUnsavedChanges() ? " *" : "") + " – " + title;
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
