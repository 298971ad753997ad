#include "app/desktop/learn/puzzle_panel.h"

#include "app/control/play/words.h"

namespace gomoku {
namespace {

using State = PuzzleTrainer::State;

/// Of a long set, only this many round the current puzzle are listed.
constexpr int mostListed = 400;

}  // namespace

PuzzlePanel::PuzzlePanel(PuzzleTrainer& trainer, PuzzleBook& book, const Commands& commands)
    : trainer_(trainer), book_(book), commands_(commands) {
    sets_->setFocusPolicy(Qt::TabFocus);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setFlow(QListView::LeftToRight);
    list_->setWrapping(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setUniformItemSizes(true);
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(7);
    layout->addWidget(sets_);
    layout->addWidget(task_);
    layout->addWidget(state_);
    layout->addWidget(inCard(list_), 1);

    connect(sets_, &QComboBox::activated, this,
            [this] { trainer_.choose(puzzleSets.at(sets_->currentData().toInt())); });
    const auto show = [this](const QListWidgetItem* item) {
        trainer_.show(item->data(Qt::UserRole).toInt());
    };
    connect(list_, &QListWidget::itemClicked, this, show);
    connect(list_, &QListWidget::itemActivated, this, show);
    connect(&trainer, &PuzzleTrainer::changed, this, &PuzzlePanel::refresh);
    inEveryLanguage(this, [this] {
        sets_->setAccessibleName(tr("Set of puzzles"));
        list_->setAccessibleName(tr("Puzzles"));
        refresh();
    });
}

void PuzzlePanel::refresh() {
    // The puzzles are read only once somebody wants them.
    if (!trainer_.hasStarted()) return;
    listSets();
    listPuzzles();
    showTask();
    showState();
}

void PuzzlePanel::listSets() {
    const std::array names{tr("First shapes"), Words::winRule(WinRule::Freestyle),
                           Words::winRule(WinRule::Renju), tr("My mistakes"), tr("From a file")};
    sets_->clear();
    for (std::size_t index = 0; index < puzzleSets.size(); ++index) {
        const PuzzleSet set = puzzleSets[index];
        if (set == PuzzleSet::File && book_.puzzles(set).empty()) continue;
        sets_->addItem(tr("%1: %2 of %3 solved")
                           .arg(names[index])
                           .arg(book_.solvedCount(set))
                           .arg(book_.puzzles(set).size()),
                       static_cast<int>(index));
        if (set == trainer_.set()) sets_->setCurrentIndex(sets_->count() - 1);
    }
}

/// The items are reused, because a click on one of them may be what led here.
void PuzzlePanel::listPuzzles() {
    const std::vector<coach::Puzzle>& puzzles = book_.puzzles(trainer_.set());
    const int count = std::min(static_cast<int>(puzzles.size()), mostListed);
    const int first = std::clamp(trainer_.index() - count / 2, 0, static_cast<int>(puzzles.size()) - count);
    while (list_->count() > count) delete list_->item(count);
    for (int row = 0; row < count; ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const bool isSolved = book_.isSolved(puzzles[first + row]);
        item->setText(QString::number(first + row + 1) + (isSolved ? "✓" : ""));
        item->setData(Qt::UserRole, first + row);
        item->setTextAlignment(Qt::AlignCenter);
        item->setForeground(isSolved ? palette().link() : QBrush());
        item->setSizeHint({fontMetrics().horizontalAdvance("0000✓") + 8, fontMetrics().height() + 8});
    }
    list_->setCurrentRow(trainer_.index() - first);
}

std::pair<QString, QString> PuzzlePanel::lesson() const {
    const std::array<std::pair<QString, QString>, 7> lessons{{
        {tr("Five"), tr("Five in a row wins. Four in a row, a four, needs just one more stone.")},
        {tr("Open four"),
         tr("Four in a row with both ends free cannot be stopped. Make one, and then five.")},
        {tr("Open three"),
         tr("Three in a row with both ends free threatens an open four. Make two of them with one stone.")},
        {tr("Four-three"),
         tr("Make a four and an open three with one stone. While the four is blocked, the three grows.")},
        {tr("Foul: double three"), tr("In Renju Black may not make two open threes at once. Make a four that "
                                      "Black could block only on the cross.")},
        {tr("Foul: double four"),
         tr("Nor may Black make two fours at once. Make a four that ends on the cross.")},
        {tr("Foul: overline"),
         tr("Nor may Black make six or more in a row. Make a four that ends on the cross.")},
    }};
    return lessons.at(trainer_.index());
}

void PuzzlePanel::showTask() {
    if (trainer_.state() == State::Empty) {
        task_->ask(tr("No puzzles here yet"),
                   tr("Review your games, and the wins that you missed will be waiting here."));
        return;
    }
    const coach::Puzzle& puzzle = trainer_.puzzle();
    const QString goal =
        puzzle.position.turn() == Colour::Black ? tr("Black to play and win") : tr("White to play and win");
    if (trainer_.set() == PuzzleSet::Lessons) {
        task_->ask(lesson().first + " · " + goal, lesson().second);
        return;
    }
    QStringList details{Words::winRule(puzzle.position.rules().winRule)};
    if (puzzle.difficulty > 0)
        details << QString(puzzle.difficulty, u'★') + QString(coach::hardestPuzzle - puzzle.difficulty, u'☆');
    task_->ask(goal, details.join(" · "));
}

void PuzzlePanel::showState() {
    const auto button = [this](const char* name, bool isPrimary = false) {
        QAction* action = &commands_[name];
        return Choice{name, action->iconText(), [action] { action->trigger(); }, isPrimary};
    };
    const coach::Answer& answer = trainer_.lastAnswer();
    const QString reply = answer.reply ? Words::point(*answer.reply) : QString();
    state_->setTone(Card::Tone::Plain);
    switch (trainer_.state()) {
    case State::Empty: state_->hide(); break;
    case State::Judging: state_->ask(tr("Thinking…"), {}, {button("puzzleHint"), button("solution")}); break;
    case State::Solving:
        state_->ask(trainer_.isUnderWay() ? tr("Right. Go on.") : tr("Your move"),
                    trainer_.foundNoWin() ? tr("No forced win was found in this position.") : QString(),
                    {button("puzzleHint"), button("solution")});
        break;
    case State::Refuted: {
        const QString text = answer.defenderWins
                                 ? tr("The reply %1 wins for the other side.")
                                 : tr("After the reply %1, no forced win is left to be found.");
        state_->setTone(Card::Tone::Problem);
        state_->ask(tr("That does not win"), answer.reply ? text.arg(reply) : QString(),
                    {{"tryAnother", tr("Try another move"), [this] { trainer_.takeBack(); }, true},
                     button("solution")});
        break;
    }
    case State::Solved:
        state_->setTone(Card::Tone::Active);
        state_->ask(
            tr("Solved!"),
            trainer_.hadHelp() ? tr("It will come back later, for you to do at the first try.") : QString(),
            {button("nextPuzzle", true)});
    }
}

}  // namespace gomoku
