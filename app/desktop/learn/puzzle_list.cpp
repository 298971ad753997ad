#include "app/desktop/learn/puzzle_list.h"

namespace gomoku {
namespace {

/// Of a long set, only this many round the current puzzle are listed.
constexpr int mostListed = 400;

}  // namespace

PuzzleList::PuzzleList(PuzzleTrainer& trainer, PuzzleBook& book) : trainer_(trainer), book_(book) {
    setObjectName("puzzleList");
    setFocusPolicy(Qt::TabFocus);
    setFlow(QListView::LeftToRight);
    setWrapping(true);
    setResizeMode(QListView::Adjust);
    setUniformItemSizes(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    const auto open = [this](const QListWidgetItem* item) {
        trainer_.show(item->data(Qt::UserRole).toInt());
    };
    connect(this, &QListWidget::itemClicked, this, open);
    connect(this, &QListWidget::itemActivated, this, open);
}

/// The items are reused, because a click on one of them may be what led here.
void PuzzleList::refresh() {
    setAccessibleName(tr("Puzzles"));
    const PuzzleSet set = trainer_.set();
    const int index = trainer_.current()->index;
    const int total = static_cast<int>(book_.puzzles(set).size());
    const int listed = std::min(total, mostListed);
    const int first = std::clamp(index - listed / 2, 0, total - listed);
    while (count() > listed) delete item(listed);
    for (int row = 0; row < listed; ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const bool isSolved = book_.standing(set, first + row).isSolved;
        const char* unsolvedSign = book_.isSolvable(set, first + row).value_or(true) ? "" : "–";
        entry->setText(QString::number(first + row + 1) + (isSolved ? "✓" : unsolvedSign));
        entry->setData(Qt::UserRole, first + row);
        entry->setTextAlignment(Qt::AlignCenter);
        entry->setForeground(isSolved ? palette().link() : QBrush());
        entry->setSizeHint(
            {fontMetrics().horizontalAdvance("0000✓") + 8, fontMetrics().height() + 8});
    }
    setCurrentRow(index - first);
}

}  // namespace gomoku
