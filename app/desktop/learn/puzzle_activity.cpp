#include "app/desktop/learn/puzzle_activity.h"

#include <QFileDialog>

#include "app/control/coach/pattern_words.h"
#include "app/control/learn/attempt_words.h"
#include "app/control/play/words.h"
#include "app/desktop/board/rule_question.h"

namespace gomoku {

PuzzleActivity::PuzzleActivity(const Desk& desk)
    : SolvingActivity(desk),
      settings_(desk.settings),
      book_(desk.session.folders()),
      trainer_(attempt(), book_),
      collector_(desk.controller, desk.session.files(), book_) {
    addCommands();
    column().addWidget(panel_);
    column().addWidget(task_);
    column().addWidget(verdict_);
    column().addWidget(&lineCard());
    column().addWidget(listCard_, 1);
    column().addStretch();

    connect(&trainer_, &PuzzleTrainer::changed, this, &PuzzleActivity::refresh);
    connect(&attempt(), &Attempt::changed, this, &PuzzleActivity::refresh);
    connect(&lineCard(), &LineCard::started, this, &PuzzleActivity::refresh);
    connect(&lineCard(), &LineCard::dismissed, this, &PuzzleActivity::refresh);
    connect(&trainer_, &PuzzleTrainer::ruleWanted, this,
            [desk](const Rules& assumed, const std::function<void(WinRule)>& answer) {
                RuleQuestion::ask(desk, assumed, answer);
            });
    connect(
        &desk.session.files(), &GameFiles::puzzlesOpened, this,
        [this, &settings = desk.settings](const formats::Catalogue& games, const QString& path) {
            if (!path.isEmpty()) settings.addRecentFile(path);
            emit wanted();
            trainer_.openGames(games, path);
        });
    connect(&trainer_, &PuzzleTrainer::failed, &desk.notices, &Notices::showProblem);
    connect(&trainer_, &PuzzleTrainer::remarked, &desk.notices, &Notices::showRemarks);
    connect(&collector_, &MistakeCollector::failed, &desk.notices, &Notices::showProblem);
    connect(&collector_, &MistakeCollector::finished, &desk.notices, &Notices::showNews);
    inEveryLanguage(task_, [this] { refresh(); });
}

void PuzzleActivity::addCommands() {
    QAction& choice =
        addSwitch({.name = "puzzles", .text = QT_TR_NOOP("Practice"), .keys = "Ctrl+4"});
    connect(&choice, &QAction::triggered, this, [this] {
        emit wanted();
        trainer_.resume();
    });
    add({.name = "openPuzzles",
         .text = QT_TR_NOOP("Open as puzzles…"),
         .place = MenuPlace{Menu::File, 0},
         .isAnywhere = true},
        this, &PuzzleActivity::askForFile);
    addSetCommand({.name = "myMistakes", .isAnywhere = true}, PuzzleSet::Mistakes);
    addSetCommand({.name = "practiseFreestyle", .isAnywhere = true}, PuzzleSet::Freestyle);
    addSetCommand({.name = "practiseRenju", .isAnywhere = true}, PuzzleSet::Renju);

    constexpr MenuPlace place{Menu::Game, 2};
    add({"puzzleUndo", QT_TR_NOOP("Undo"), MenuPlace{Menu::Game, 1}, "Ctrl+Z", "undo"}, &attempt(),
        &Attempt::takeBack);
    add({"puzzleHint", QT_TR_NOOP("Hint"), place, "Ctrl+T", "hint"}, &attempt(), &Attempt::hint);
    add({"solution", QT_TR_NOOP("Give up"), place, "Ctrl+Shift+T"}, &attempt(), &Attempt::giveUp);
    add({"nextPuzzle", QT_TR_NOOP("Next puzzle"), place, "PgDown", "next"}, &trainer_,
        &PuzzleTrainer::next);
}

void PuzzleActivity::addSetCommand(const Command& command, PuzzleSet set) {
    QAction& action = add(command);
    connect(&action, &QAction::triggered, this, [this, &action, set] {
        emit wanted();
        trainer_.choose(set, coach::parseMotif(action.data().toString().toStdString()));
    });
}

std::vector<Activity::Tool> PuzzleActivity::tools() const {
    return {{"newGame"}, {"puzzleUndo", true}, {"puzzleHint"}, {"nextPuzzle"}};
}

void PuzzleActivity::askForFile() {
    auto* dialog = new QFileDialog(window(), command("openPuzzles").iconText());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        emit wanted();
        trainer_.openFile({.path = path, .olderEncoding = settings_.olderEncoding()});
    });
    present(dialog);
}

void PuzzleActivity::showTask() {
    const auto& current = trainer_.current();
    if (trainer_.isProving() || (!current && trainer_.set() != PuzzleSet::Mistakes)) {
        task_->ask(tr("Reading the puzzles…"), {});
        return;
    }
    if (!current) {
        task_->ask(
            tr("No puzzles here yet"),
            tr("Review your games, and the wins and defences that you missed will be waiting here. "
               "Puzzles that you fail come back in their own set."));
        return;
    }
    const coach::Puzzle& puzzle = attempt().page().puzzle;
    QStringList details{Words::winRule(puzzle.position.rules().winRule)};
    if (puzzle.difficulty > 0)
        details << QString(puzzle.difficulty, u'★') +
                       QString(coach::hardestPuzzle - puzzle.difficulty, u'☆');
    if (current->isDaily) details << tr("Today's puzzle");
    if (current->isRepeat) details << tr("Back for another try");
    task_->ask(AttemptWords::role(attempt().page()),
               AttemptWords::task(puzzle) + '\n' + details.join(" · "));
}

/// The motif is named only afterwards, since it gives much away.
QString PuzzleActivity::outlook() {
    const auto& current = trainer_.current();
    if (!current) return {};
    QStringList sentences;
    if (const auto motif = attempt().page().puzzle.motif)
        sentences << tr("Theme: %1.").arg(AttemptWords::motif(*motif));
    const std::optional<course::Day> due = book_.progress().standing(attempt().page().key()).due;
    const int days = due ? static_cast<int>((*due - book_.progress().today()).count()) : 0;
    if (days == 1) sentences << tr("This puzzle comes back tomorrow.");
    if (days > 1) sentences << tr("This puzzle comes back in %1 days.").arg(days);
    return PatternWords::joined(sentences);
}

void PuzzleActivity::refresh() {
    const auto& current = trainer_.current();
    enable({"puzzleUndo"}, attempt().canTakeBack());
    enable({"puzzleHint", "solution"}, attempt().canHelp());
    enable({"nextPuzzle"}, current.has_value());
    const bool isFile = current && current->set == PuzzleSet::File;
    side().setWindowTitle(isFile ? trainer_.fileName() : QString());

    // A low window has no room for a line's captions as well as the rest.
    const bool hasRoom = !lineCard().isShowing();
    const bool isListed = current && !isBuiltIn(trainer_.set());
    panel_->setVisible(trainer_.isReady());
    if (trainer_.isReady()) panel_->refresh();
    showTask();
    task_->setVisible(hasRoom);
    verdict_->refresh(
        {{"goOn", command("nextPuzzle").iconText(), [this] { trainer_.next(); }, true}}, outlook());
    listCard_->setVisible(isListed && hasRoom);
    if (isListed) list_->refresh();
}

}  // namespace gomoku
