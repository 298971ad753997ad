#include "app/desktop/learn/puzzle_panel.h"

#include <QAbstractItemView>

#include "app/control/learn/attempt_words.h"
#include "app/control/play/words.h"

namespace gomoku {
namespace {

constexpr int anyMotif = -1;

}  // namespace

PuzzlePanel::PuzzlePanel(PuzzleTrainer& trainer, PuzzleBook& book)
    : trainer_(trainer), book_(book) {
    daily_->setObjectName("dailyPuzzle");
    daily_->setFocusPolicy(Qt::TabFocus);
    sets_->setObjectName("puzzleSets");
    motifs_->setObjectName("puzzleMotifs");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 11);
    layout->setSpacing(4);
    layout->addWidget(rating_);
    layout->addWidget(due_);
    layout->addWidget(sets_);
    auto* row = new QHBoxLayout;
    row->addWidget(motifs_, 1);
    row->addWidget(daily_, 1);
    layout->addLayout(row);
    daily_->setProperty("snug", true);
    for (QComboBox* box : {sets_, motifs_}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }

    connect(daily_, &QPushButton::clicked, &trainer_, &PuzzleTrainer::showDaily);
    connect(sets_, &QComboBox::activated, this,
            [this] { trainer_.choose(puzzleSets.at(sets_->currentData().toInt())); });
    connect(motifs_, &QComboBox::activated, this, [this] {
        const int chosen = motifs_->currentData().toInt();
        trainer_.choose(trainer_.set(), chosen == anyMotif
                                            ? std::nullopt
                                            : std::optional(static_cast<coach::Motif>(chosen)));
    });
}

void PuzzlePanel::refresh() {
    showRating();
    listSets();
    listMotifs();
    const bool isDailySolved = book_.standing(PuzzleSet::Freestyle, book_.puzzleOfDay()).isSolved;
    daily_->setText(tr("Today's puzzle") + (isDailySolved ? " ✓" : ""));
}

void PuzzlePanel::showRating() {
    const int change = trainer_.ratingChange();
    const QString moved = change == 0 ? QString() : QString::asprintf("  (%+d)", change);
    rating_->setText(tr("Your rating: %1").arg(book_.rating().value) + moved);
    const int due = book_.dueCount(trainer_.set());
    const QString usual = isBuiltIn(trainer_.set()) ? tr("Solving raises it, and a miss lowers it.")
                                                    : tr("These puzzles do not change it.");
    due_->setText(due > 0 ? tr("Failed earlier, and back today: %1").arg(due) : usual);
}

void PuzzlePanel::listSets() {
    const std::array names{Words::winRule(WinRule::Freestyle), Words::winRule(WinRule::Renju),
                           tr("My mistakes"), tr("From a file")};
    sets_->setAccessibleName(tr("Set of puzzles"));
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

void PuzzlePanel::listMotifs() {
    motifs_->setAccessibleName(tr("Theme of puzzles"));
    motifs_->clear();
    motifs_->addItem(tr("All themes"), anyMotif);
    const std::vector<coach::Puzzle>& puzzles = book_.puzzles(trainer_.set());
    for (int index = 0; index < coach::motifCount; ++index) {
        const auto motif = static_cast<coach::Motif>(index);
        if (std::ranges::count(puzzles, std::optional(motif), &coach::Puzzle::motif) == 0) continue;
        motifs_->addItem(AttemptWords::motif(motif), index);
        if (motif == trainer_.motif()) motifs_->setCurrentIndex(motifs_->count() - 1);
    }
    motifs_->setEnabled(motifs_->count() > 1);
    motifs_->view()->setMinimumWidth(motifs_->view()->sizeHintForColumn(0));
}

}  // namespace gomoku
