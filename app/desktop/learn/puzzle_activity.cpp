#include "app/desktop/learn/puzzle_activity.h"

#include <QFileDialog>

#include "app/desktop/learn/puzzle_panel.h"

namespace gomoku {

PuzzleActivity::PuzzleActivity(const Desk& desk)
    : PracticeActivity(desk),
      settings_(desk.settings),
      book_(desk.session.folders()),
      trainer_(game(), book_),
      collector_(desk.controller, desk.session.files(), book_),
      solution_(desk.settings) {
    addCommands();
    column().addWidget(new PuzzlePanel(trainer_, book_, desk.commands), 1);
    presenter().addOverlay([this](BoardPicture& picture) { advise(picture); });

    connect(&trainer_, &PuzzleTrainer::changed, this, &PuzzleActivity::refresh);
    connect(&solution_, &LinePlayer::changed, &presenter(), &BoardPresenter::redraw);
    connect(&desk.session.files(), &GameFiles::puzzlesOpened, this,
            [this, &settings = desk.settings](const formats::Catalogue& games, const QString& path) {
                settings.addRecentFile(path);
                begin();
                trainer_.openGames(games, path);
            });
    connect(&trainer_, &PuzzleTrainer::failed, &desk.notices, &Notices::showProblem);
    connect(&trainer_, &PuzzleTrainer::remarked, &desk.notices, &Notices::showRemarks);
    connect(&collector_, &MistakeCollector::failed, &desk.notices, &Notices::showProblem);
    connect(&collector_, &MistakeCollector::finished, &desk.notices, &Notices::showNews);
    refresh();
}

void PuzzleActivity::addCommands() {
    QAction& choice = addSwitch({.name = "puzzles", .text = QT_TR_NOOP("Puzzles"), .keys = "Ctrl+3"});
    connect(&choice, &QAction::triggered, this, &PuzzleActivity::begin);
    add({.name = "openPuzzles",
         .text = QT_TR_NOOP("Open as puzzles…"),
         .place = MenuPlace{Menu::File, 0},
         .isAnywhere = true},
        this, &PuzzleActivity::askForFile);

    constexpr MenuPlace place{Menu::Game, 2};
    add({"puzzleUndo", QT_TR_NOOP("Take back"), MenuPlace{Menu::Game, 1}, "Ctrl+Z", "undo"}, &trainer_,
        &PuzzleTrainer::takeBack);
    add({"puzzleHint", QT_TR_NOOP("Hint"), place, "Ctrl+T", "hint"}, &trainer_, &PuzzleTrainer::showHint);
    add({"solution", QT_TR_NOOP("Solution"), place, "Ctrl+Shift+T"}, &trainer_, &PuzzleTrainer::showSolution);
    add({"nextPuzzle", QT_TR_NOOP("Next puzzle"), place, "PgDown", "next"}, &trainer_, &PuzzleTrainer::next);
}

std::vector<Activity::Tool> PuzzleActivity::tools() const {
    return {{"newGame"}, {"puzzleUndo", true}, {"puzzleHint"}, {"nextPuzzle"}};
}

void PuzzleActivity::begin() {
    if (isOnShow_) return;
    isOnShow_ = true;
    emit wanted();
    trainer_.resume();
}

void PuzzleActivity::leave() {
    isOnShow_ = false;
    trainer_.putAway();
}

void PuzzleActivity::askForFile() {
    auto* dialog = new QFileDialog(window(), command("openPuzzles").iconText());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        begin();
        trainer_.openFile({.path = path, .olderEncoding = settings_.olderEncoding()});
    });
    present(dialog);
}

void PuzzleActivity::advise(BoardPicture& picture) const {
    using State = PuzzleTrainer::State;
    picture.advice.ghostStones = solution_.stones();
    if (!trainer_.showsSolution() && !trainer_.shownLine().empty())
        picture.hint = trainer_.shownLine().front();

    const std::vector<Action> history = controller().game().history();
    if (trainer_.state() == State::Refuted && history.size() >= 2) {
        const Action attempt = history[history.size() - 2];
        if (attempt.isPlace()) picture.advice.badMove = attempt.point();
    }
    // A beginner cannot aim at a foul point that is not shown.
    const bool isLesson = trainer_.set() == PuzzleSet::Lessons && trainer_.state() == State::Solving;
    if (isLesson && controller().game().rules().hasFouls(Colour::Black)) {
        for (const Foul& foul : foulsOnBoard(picture.board)) picture.foulPoints.push_back(foul.point);
    }
}

void PuzzleActivity::refresh() {
    using State = PuzzleTrainer::State;
    const State state = trainer_.state();
    enable({"puzzleUndo"}, state != State::Empty && trainer_.isUnderWay());
    enable({"puzzleHint", "solution"}, state == State::Solving || state == State::Refuted);
    enable({"nextPuzzle"}, state != State::Empty);

    const Colour mover = game().position().turn();
    solution_.play(trainer_.showsSolution() ? trainer_.shownLine() : std::vector<Point>{}, mover);
    const auto attempt = [this](Point point) { trainer_.attempt(point); };
    presenter().setTool(
        BoardPresenter::Tool{attempt, state == State::Solving ? std::optional(mover) : std::nullopt});
}

}  // namespace gomoku
