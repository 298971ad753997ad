#include "app/desktop/shell/main_window.h"

#include <QCloseEvent>
#include <QScreen>

#include "app/control/network/host.h"
#include "app/control/play/play_settings.h"
#include "app/desktop/analysis/analysis.h"
#include "app/desktop/analysis/analysis_panel.h"
#include "app/desktop/analysis/proof_panel.h"
#include "app/desktop/analysis/store_commands.h"
#include "app/desktop/board/board_presenter.h"
#include "app/desktop/board/board_view.h"
#include "app/desktop/board/page.h"
#include "app/desktop/board/view_commands.h"
#include "app/desktop/coach/coach.h"
#include "app/desktop/coach/review_panel.h"
#include "app/desktop/documents/file_dialogs.h"
#include "app/desktop/documents/open_commands.h"
#include "app/desktop/documents/save_commands.h"
#include "app/desktop/documents/tab_commands.h"
#include "app/desktop/engines/engine_commands.h"
#include "app/desktop/explorer/explorer_commands.h"
#include "app/desktop/explorer/explorer_panel.h"
#include "app/desktop/learn/retry_page.h"
#include "app/desktop/learn/review_page.h"
#include "app/desktop/learn/today_page.h"
#include "app/desktop/library/find_commands.h"
#include "app/desktop/library/label_commands.h"
#include "app/desktop/library/library_commands.h"
#include "app/desktop/library/search_panel.h"
#include "app/desktop/look/dialogs.h"
#include "app/desktop/look/notices.h"
#include "app/desktop/look/panels.h"
#include "app/desktop/look/theme.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/network/network_commands.h"
#include "app/desktop/pictures/picture_import.h"
#include "app/desktop/pictures/share_dialog.h"
#include "app/desktop/play/game_commands.h"
#include "app/desktop/play/new_game_dialog.h"
#include "app/desktop/play/play_page.h"
#include "app/desktop/play/status_card.h"
#include "app/desktop/print/print_commands.h"
#include "app/desktop/repertoire/audit_panel.h"
#include "app/desktop/repertoire/drill_page.h"
#include "app/desktop/repertoire/opening_panel.h"
#include "app/desktop/repertoire/repertoire_commands.h"
#include "app/desktop/shell/application.h"
#include "app/desktop/shell/help_commands.h"
#include "app/desktop/shell/page_stack.h"
#include "app/desktop/shell/setting_commands.h"
#include "app/desktop/study/edit_commands.h"
#include "app/desktop/study/record_panel.h"
#include "app/desktop/study/study_page.h"

namespace gomoku {

namespace {

/// The seat of the one guest of a game that is hosted here, while they are connected.
std::optional<Seat> seatOfConnectedFriend(const LiveGame& live) {
    for (const Seat seat : seats) {
        const bool isOnlyGuest =
            live.players()[seat].remote && !live.players()[opponent(seat)].remote;
        if (isOnlyGuest && !live.players()[seat].remote->isHostedElsewhere &&
            live.presence(seat) == Presence::Here)
            return seat;
    }
    return std::nullopt;
}

}  // namespace

MainWindow::MainWindow(Session& session, Settings& settings, Translations& translations)
    : session_(session),
      controller_(session.workspace().currentGame()),
      settings_(settings),
      // First, because the theme sets the font that the widgets take their sizes from.
      preferences_(new SettingCommands(settings, translations, this)),
      help_(new HelpCommands(this)),
      notices_(new Notices(this)),
      board_(new BoardPresenter(*new BoardView, controller_, settings, this)) {
    setFont({});  // The window itself was made before the theme set the font.
    // The order of creation is also the order in which features draw on the board, and in which the
    // list of keyboard shortcuts names their commands.
    createRecordFeatures();
    createPlayPage();
    createStudyPage();
    createLearningPages();
    addStudyPanels();
    addRepertoirePanels();
    pages_ = new PageStack({play_, today_, courseMap_, puzzleMap_, study_, course_, gallery_,
                            puzzles_, review_, retry_, drill_},
                           settings);
    pages_->putAboveBoards(records_->bar());
    records_->bar().refresh();
    setCentralWidget(pages_);
    applyTheme(settings.theme());

    connectGameCommands();
    connectPages();
    connectPictures();
    connectLearningPages();
    connectNotices();
    addMenus();
    addToolButtons();

    connect(&controller_, &CurrentGame::fileChanged, this, &MainWindow::updateTitle);
    connect(pages_, &PageStack::titleChanged, this, &MainWindow::updateTitle);
    onRetranslate(this, [this] { updateTitle(); });
    // Typing a move must work at once in a new game, whichever widget was used to start it.
    connect(&controller_, &CurrentGame::gameReplaced, &board_->view(),
            qOverload<>(&QWidget::setFocus));
    pages_->setFocus();

    setWindowIcon(applicationIcon());
    if (!restoreGeometry(settings.windowGeometry())) {
        resize(QSize(1320, 800).boundedTo(screen()->availableSize() * 0.94));
    }
}

/// New game, Undo and Redo. `GameCommands` declares these actions, and enables them.
void MainWindow::connectGameCommands() {
    connect(game_->newGameAction, &QAction::triggered, this,
            [this] { askForNewGame(std::nullopt); });
    connect(game_->undoAction, &QAction::triggered, this, [this] { controller_->undo(); });
    connect(game_->redoAction, &QAction::triggered, this, [this] { controller_->redo(); });
}

void MainWindow::askForNewGame(std::optional<NamedOpening> opening) {
    GameSetup offered = lastSetup(settings_);
    if (opening) {
        offered.rules = {.winRule = offered.rules.winRule};
        if (!lonePerson(offered.players) || hasRemotePlayer(offered.players))
            offered.players = {{Player{}, Player{lastLevel(settings_)}}};
        offered.start = opening;
    }
    QString friendsName;
    if (const std::optional<Seat> seat = seatOfConnectedFriend(controller_->live())) {
        // A connected friend stays for the next game, on the link that they already have.
        if (!opening) offered.rules = controller_->game().rules();
        offered.players = controller_->live().players();
        ++offered.players[*seat].remote->game;
        friendsName = QString::fromStdString(controller_->game().nameOf(*seat));
    }
    auto* dialog = new NewGameDialog(NewGameDialog::Purpose::NewGame, offered, settings_,
                                     session_.scoreboard(), this);
    if (opening) dialog->nameOpening(*opening);
    connect(dialog, &QDialog::accepted, this, [this, dialog, friendsName, opening] {
        GameSetup setup = dialog->setup();
        // Trying one opening from the gallery is no choice for later games.
        if (!opening) setLastSetup(settings_, setup);
        settings_.setThinkingTime(dialog->thinkingTime());
        for (const Seat seat : seats) {
            const std::optional<RemotePlayer>& remote = setup.players[seat].remote;
            if (remote && !remote->link.isEmpty()) setup.names[seat] = friendsName;
        }
        session_.workspace().newGame(setup);
    });
    present(dialog);
}

void MainWindow::createRecordFeatures() {
    GameFiles& files = session_.files();
    saving_ = new SaveCommands(files, controller_, *board_, settings_, *notices_, this);
    records_ = new TabCommands(session_.workspace(), controller_, *board_, settings_, *notices_,
                               *saving_, this);
    view_ = new ViewCommands(controller_, *board_, this);
    exporting_ = new ExportCommands(files, controller_, *board_, *notices_, this);
    printing_ = new PrintCommands(session_, controller_, *board_, settings_, *notices_,
                                  ruleQuestion_, this);
    opening_ = new OpenCommands(session_, controller_, *board_, settings_, *notices_, this);
}

void MainWindow::createPlayPage() {
    engines_ = new EngineCommands(session_, controller_, settings_, *notices_, this);
    game_ = new GameCommands(session_, controller_, *board_, settings_, ruleQuestion_, this);
    network_ = new NetworkCommands(session_.workspace(), controller_, settings_, *notices_, this);
    play_ = new PlayPage(session_, *board_, settings_, *notices_, ruleQuestion_, *game_, *network_,
                         *view_, this);
}

void MainWindow::createStudyPage() {
    labels_ = new LabelCommands(controller_, *board_, this);
    edits_ = new EditCommands(controller_, *board_, ruleQuestion_, this);
    analysis_ = new Analysis(controller_, *board_, settings_, *notices_, ruleQuestion_,
                             session_.store(), this);
    coach_ = new Coach(controller_, *board_, settings_, *notices_, ruleQuestion_, *analysis_,
                       session_.store(), this);
    library_ = new LibraryCommands(session_, controller_, *board_, settings_, *notices_, this);
    finding_ = new FindCommands(controller_, *board_, *notices_, this);
    transpositions_ = new TranspositionCommands(controller_, *board_, *notices_, this);
    explorer_ = new ExplorerCommands(session_, controller_, *board_, settings_, *notices_, this);
    storing_ = new StoreCommands(session_, controller_, *board_, settings_, *notices_,
                                 ruleQuestion_, this);
    repertoire_ =
        new RepertoireCommands(controller_, *board_, settings_, *notices_, ruleQuestion_,
                               session_.store(), explorer_->sources(), storing_->proofs(), this);
    auto* record = new RecordPanel(session_.files(), controller_, settings_, ruleQuestion_, *edits_,
                                   *library_, analysis_->stored(), transpositions_->button());
    study_ =
        new StudyPage(controller_, board_->view(), settings_, *view_, *analysis_, record, this);

    connect(edits_, &EditCommands::labelRequested, labels_, &LabelCommands::editLabel);
    // An editing tool is selected only while its button can be seen.
    const StudyColumns* columns = &study_->columns();
    connect(edits_, &EditCommands::toolSelected, columns, &StudyColumns::showRecord);
    connect(columns, &StudyColumns::recordHidden, edits_, &EditCommands::selectMoveTool);
    connect(study_, &StudyPage::left, edits_, &EditCommands::selectMoveTool);
    connect(study_, &StudyPage::left, coach_, &Coach::clearBoard);
}

void MainWindow::createLearningPages() {
    course_ = new CoursePage(session_, settings_, *notices_, this);
    puzzles_ = new PuzzlePage(session_, controller_, settings_, *notices_, ruleQuestion_, this);
    review_ = new ReviewPage(controller_, coach_->reviewer(), settings_, *notices_, this);
    retry_ = new RetryPage(settings_, *notices_, this);
    drill_ = new DrillPage(puzzles_->book(), settings_, *notices_, this);
    courseMap_ = new CourseMap(*course_, this);
    gallery_ = new OpeningGallery(this);
    puzzleMap_ = new PuzzleMap(*puzzles_, this);
    today_ = new TodayPage(session_, *puzzles_, *puzzleMap_, *courseMap_, this);
    course_->placeUnder(*courseMap_);
    gallery_->placeUnder(*courseMap_);
    puzzles_->placeUnder(*puzzleMap_);
    review_->placeUnder(*play_);
    retry_->placeUnder(*play_);
    drill_->placeUnder(*study_);
}

/// Adds the tabs of the Study page. The name of a tab is stored in the user's settings.
void MainWindow::addStudyPanels() {
    PanelTabs* tabs = &study_->tabs();

    auto* explorer = new ExplorerPanel(*board_, settings_, *explorer_);
    tabs->add("explorer", [] { return tr("Explorer"); }, explorer);
    connect(explorer_, &ExplorerCommands::panelRequested, study_->studyAction, &QAction::trigger);
    connect(explorer_, &ExplorerCommands::panelRequested, tabs,
            [=] { tabs->showPanel(*explorer); });
    const auto followExplorer = [this] {
        analysis_->setExplorerShown(explorer_->explorer().isActive() &&
                                    explorer_->explorerOnBoardAction->isChecked());
    };
    connect(&explorer_->explorer(), &Explorer::activeChanged, analysis_, followExplorer);
    connect(explorer_->explorerOnBoardAction, &QAction::toggled, analysis_, followExplorer);

    auto* analysis = new AnalysisPanel(controller_, settings_, *notices_, *analysis_,
                                       {storing_->proveAction, repertoire_->prepareOpeningAction});
    tabs->add("analysis", [] { return tr("Analysis"); }, analysis);
    connect(analysis_, &Analysis::panelRequested, tabs, [=] { tabs->showPanel(*analysis); });

    auto* review = new ReviewPanel(controller_, *coach_);
    tabs->add("review", [] { return tr("Review"); }, alignedToTop(review));
    connect(coach_, &Coach::panelRequested, tabs, [=] { tabs->showPanel(*review); });
    connect(review, &ReviewPanel::retryRequested, retry_, [this] {
        retry_->placeUnder(*study_);
        retry_->startBeforeMoveOf(*controller_);
    });
    const SummaryCard* summary = &review->summaryCard();
    connect(summary, &SummaryCard::lessonRequested, course_, &CoursePage::openLesson);
    connect(summary, &SummaryCard::courseRequested, course_, &CoursePage::resume);

    auto* search = new SearchPanel(controller_, *board_, *notices_);
    tabs->add("search", [] { return tr("Search"); }, search);
    tabs->setTabVisible("search", false);
    connect(search, &SearchPanel::textChanged, finding_, &FindCommands::setSearchText);
    connect(finding_, &FindCommands::searchRequested, tabs, [=] { tabs->showPanel(*search); });
    connect(finding_, &FindCommands::searchRequested, search, &SearchPanel::startTyping);
}

/// These tabs appear once their commands have been used.
void MainWindow::addRepertoirePanels() {
    PanelTabs* tabs = &study_->tabs();

    auto* proof = new ProofPanel(storing_->proofs());
    tabs->add("proof", [] { return tr("Proof"); }, proof);
    tabs->setTabVisible("proof", storing_->proofs().goal() != nullptr);
    connect(storing_, &StoreCommands::panelRequested, tabs, [=] { tabs->showPanel(*proof); });
    connect(&storing_->proofs(), &ProofRun::changed, tabs,
            [=] { tabs->setTabVisible("proof", true); });

    auto* opening = new OpeningPanel(controller_, repertoire_->preparation(), *analysis_);
    tabs->add("opening", [] { return tr("Opening"); }, opening);
    tabs->setTabVisible("opening", settings_.value("hasOpeningTab").toBool());
    connect(repertoire_, &RepertoireCommands::openingPanelRequested, tabs, [=, this] {
        settings_.set("hasOpeningTab", true);
        tabs->showPanel(*opening);
    });

    OpeningPreparation* preparation = &repertoire_->preparation();
    ProofRun* proofs = &storing_->proofs();
    const auto offerStop = [=, this] {
        coach_->setLongWorkRunning(preparation->isSearching() || proofs->isRunning());
    };
    connect(preparation, &OpeningPreparation::searchingChanged, coach_, offerStop);
    connect(proofs, &ProofRun::changed, coach_, offerStop);
    connect(coach_, &Coach::longWorkStopped, preparation, [=] {
        preparation->isSearching() ? preparation->setSearching(false) : proofs->pause();
    });

    auto* audit = new AuditPanel(controller_, repertoire_->audit(), *board_);
    tabs->add("audit", [] { return tr("Audit"); }, audit);
    tabs->setTabVisible("audit", false);
    connect(repertoire_, &RepertoireCommands::auditPanelRequested, tabs,
            [=] { tabs->showPanel(*audit); });

    connect(repertoire_, &RepertoireCommands::drillRequested, drill_,
            [this](Colour side, const auto& games) {
                drill_->start(controller_->game(), side, games);
            });
    connect(drill_->leaveDrillAction, &QAction::triggered, study_->studyAction, &QAction::trigger);
    connect(drill_, &DrillPage::playRequested, this, [this](const Game& line) {
        session_.workspace().visit(line);
        study_->studyAction->trigger();
        game_->playFromHereAction->trigger();
    });
}

/// The ways from one page to another. A signal that triggers an action does nothing while that
/// action is disabled, as Study is during a network game without help.
void MainWindow::connectPages() {
    const StatusCard* status = &play_->statusCard();
    const ResultCard* result = &play_->resultCard();
    connect(result, &ResultCard::playAgainRequested, game_, &GameCommands::playAgain);
    connect(result, &ResultCard::reviewRequested, review_->guidedReviewAction, &QAction::trigger);
    connect(status, &StatusCard::courseRequested, course_, &CoursePage::resume);
    connect(status, &StatusCard::lastMoveRequested, view_->lastAction, &QAction::trigger);
    connect(records_, &TabCommands::studyRequested, study_->studyAction, &QAction::trigger);
    connect(opening_, &OpenCommands::boardRequested, this, [this] {
        (controller_->mode() == Mode::Study ? study_->studyAction : play_->playAction)->trigger();
    });
    connect(pages_, &PageStack::currentChanged, records_, [this] {
        records_->bar().setBoardVisible(&pages_->current() == play_ ||
                                        &pages_->current() == study_);
    });
}

void MainWindow::connectPictures() {
    connect(exporting_->shareAction, &QAction::triggered, this, &MainWindow::askToShare);
    connect(&play_->resultCard(), &ResultCard::shareRequested, exporting_->shareAction,
            &QAction::trigger);
    auto* pictures = new PictureImport(session_.files(), settings_, *notices_, this);
    connect(opening_, &OpenCommands::picturePasted, pictures, &PictureImport::openPasted);
    connect(pictures, &PictureImport::analysisRequested, study_->studyAction, &QAction::trigger);
    connect(pictures, &PictureImport::analysisRequested, analysis_, [this] {
        if (!analysis_->bestMovesAction->isChecked()) analysis_->bestMovesAction->trigger();
        emit analysis_->panelRequested();
    });
    connect(pictures, &PictureImport::playRequested, study_->studyAction, &QAction::trigger);
    connect(pictures, &PictureImport::playRequested, game_->playFromHereAction, &QAction::trigger);
}

void MainWindow::askToShare() {
    // A paused game is hidden.
    if (controller_->live().isPaused() && controller_->mode() == Mode::Play) return;
    const BoardPicture& shown = board_->view().picture();
    const ShareStyle style{.surface = boardSurface(settings_), .orientation = shown.orientation};
    auto* dialog = new ShareDialog(controller_->game(), style, settings_,
                                   suggestedPath(session_.files()), this);
    const Position& position = controller_->position();
    const std::vector<BoardPicture::Stone>& ghosts = shown.advice.ghostStones;
    if (!ghosts.empty() && ghosts[0].colour == position.turn() && shown.board == position.board()) {
        std::vector<Point> line(ghosts.size());
        std::ranges::transform(ghosts, line.begin(), &BoardPicture::Stone::point);
        dialog->offerLine(line);
    } else if (controller_->mode() == Mode::Study && storing_->proofs().canStart() &&
               !controller_->game().record().isRuleAssumed) {
        dialog->offerProofFrom(session_.store());
    }
    connect(dialog, &ShareDialog::shared, notices_, &Notices::showNews);
    present(dialog);
}

void MainWindow::connectLearningPages() {
    connect(course_->allLessonsAction, &QAction::triggered, courseMap_, &CourseMap::show);
    connect(course_, &CoursePage::puzzlesRequested, puzzleMap_, &PuzzleMap::show);
    connect(course_, &CoursePage::practiceRequested, puzzles_, &PuzzlePage::showSet);
    connect(courseMap_, &CourseMap::galleryRequested, gallery_, &OpeningGallery::show);
    connect(gallery_, &OpeningGallery::backRequested, courseMap_, &CourseMap::show);
    connect(gallery_, &OpeningGallery::playRequested, this, &MainWindow::askForNewGame);
    connect(puzzles_->allPuzzlesAction, &QAction::triggered, puzzleMap_, &PuzzleMap::show);
    for (OverviewPage* page :
         std::initializer_list<OverviewPage*>{today_, courseMap_, gallery_, puzzleMap_})
        connect(page, &OverviewPage::failed, notices_, &Notices::showProblem);
    connect(&coach_->reviewer(), &GameReviewer::finished, &puzzles_->mistakeCollector(),
            &MistakeCollector::collect);

    const auto inviteToToday = [this] {
        if (&pages_->current() == play_) play_->statusCard().setInvitation(today_->invitation());
    };
    connect(today_, &TodayPage::contentRead, this, inviteToToday);
    connect(pages_, &PageStack::currentChanged, this, inviteToToday);
    onRetranslate(this, inviteToToday);
    connect(&play_->statusCard(), &StatusCard::todayRequested, today_, &TodayPage::show);

    connect(review_->leaveReviewAction, &QAction::triggered, play_->playAction, &QAction::trigger);
    connect(opening_, &OpenCommands::reviewRequested, review_->guidedReviewAction,
            &QAction::trigger);
    connect(
        play_, &Page::showRequested, opening_, [this] { opening_->endReviewOfEarlierGame(false); },
        Qt::QueuedConnection);
    connect(study_->studyAction, &QAction::triggered, opening_,
            [this] { opening_->endReviewOfEarlierGame(true); });
    connect(today_, &TodayPage::historyRequested, opening_->historyAction, &QAction::trigger);
    connect(review_, &ReviewPage::lessonRequested, course_, &CoursePage::openLesson);
    connect(review_, &ReviewPage::repeatsRequested, this,
            [this] { puzzles_->open().startRepeats(); });
    connect(review_, &ReviewPage::playAgainRequested, this, [this] {
        play_->playAction->trigger();
        game_->playAgain(std::nullopt);
    });
    connect(review_, &ReviewPage::studyRequested, this, [this](NodeId node) {
        study_->studyAction->trigger();
        if (controller_->game().tree().contains(node)) controller_->goTo(node);
        study_->tabs().showPanel("review");
    });
    connect(review_, &ReviewPage::retryRequested, this, [this] {
        retry_->placeUnder(*review_);
        retry_->startBeforeMoveOf(review_->controller());
    });
    connect(retry_, &RetryPage::backRequested, this, [this] {
        const bool cameFromStudy = retry_->switchAction() == study_->studyAction;
        cameFromStudy ? study_->studyAction->trigger() : review_->showAgain();
    });
}

void MainWindow::readAhead() {
    today_->readContent();
}

Host& MainWindow::host() const {
    return network_->host();
}

void MainWindow::connectNotices() {
    notices_->floatOver(pages_->sidePanels());
    connect(&controller_, &CurrentGame::failed, notices_, &Notices::showProblem);
    connect(&controller_, &CurrentGame::gameReplaced, notices_, &Notices::clearOldProblems);
    connect(&settings_, &Settings::failed, notices_, &Notices::showProblem);
    connect(&session_, &Session::failed, notices_, &Notices::showProblem);
    connect(&session_.workspace(), &Workspace::recovered, notices_, [this] {
        notices_->clearOldProblems();
        notices_->showNews(tr("The game is being saved again."));
    });
    if (const auto* application = qobject_cast<const Application*>(QCoreApplication::instance())) {
        connect(application, &Application::failed, notices_, &Notices::showProblem,
                Qt::QueuedConnection);
    }
    if (!settings_.loadProblem().isEmpty()) notices_->showProblem(settings_.loadProblem());
}

void MainWindow::updateTitle() {
    const Document& document = controller_->document();
    QString name = pages_->title().value_or(QString());
    if (!pages_->title() && document.source()) {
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
