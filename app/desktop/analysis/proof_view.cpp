#include "app/desktop/analysis/proof_view.h"

#include "app/control/coach/coach_words.h"
#include "app/control/play/words.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

using ReplyKind = analysis::ProofWalk::Reply::Kind;

ProofView::ProofView(const Desk& desk, Analysis& analysis)
    : analysis_(analysis), analyser_(analysis.analyser()) {
    rows_->setObjectName("proof");
    rows_->setIndentation(fontMetrics().height() * 3 / 4);
    addToRecord_->setObjectName("addWin");
    backToStart_->setObjectName("backToProof");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(addToRecord_, 2);
    buttons->addWidget(backToStart_, 1);
    for (QPushButton* button : {addToRecord_, backToStart_}) button->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(rows_, 1);
    layout->addLayout(buttons);

    connect(rows_, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* row) {
        if (row->childCount() == 0 && branches_.contains(row)) addReplies(row, branches_.at(row));
    });
    connect(rows_, &QTreeWidget::itemClicked, rows_, &QTreeWidget::expandItem);
    connect(rows_, &FindingsList::rowPointedAt, this, &ProofView::preview);
    connect(rows_, &QTreeWidget::itemSelectionChanged, this, [this] { preview(nullptr); });
    connect(rows_, &FindingsList::rowChosen, this, [this](const QTreeWidgetItem* row) {
        if (!branches_.contains(row)) return;
        // Later, since the move replaces the rows, and the list is still at work on this one.
        QTimer::singleShot(0, this,
                           [this, moves = branches_.at(row).moves] { analyser_.play(moves); });
    });
    connect(addToRecord_, &QPushButton::clicked, this, [this, &notices = desk.notices] {
        analyser_.addProofToRecord();
        notices.showNews(tr("The proof is in the record, as variations from here."));
    });
    connect(backToStart_, &QPushButton::clicked, &analyser_, &Analyser::goToProof);
    connect(&analyser_, &Analyser::changed, this, &ProofView::refresh);
    inEveryLanguage(this, [this] {
        rows_->setAccessibleName(tr("Defences and their answers"));
        addToRecord_->setText(tr("Add to the record"));
        backToStart_->setText(tr("To the start"));
        backToStart_->setToolTip(tr("Goes back to the position that was proved"));
        refresh();
    });
}

void ProofView::refresh() {
    const Analyser::Findings& findings = analyser_.findings();
    branches_.clear();
    rows_->clear();
    analysis_.previewProof({});
    const bool hasMoves = findings.walk && !findings.walk->isOver();
    addToRecord_->setEnabled(hasMoves);
    backToStart_->setEnabled(findings.proof &&
                             findings.proof->position.board() != analyser_.position().board());
    if (!hasMoves) return;
    const Branch here{{}, *findings.walk};
    if (here.walk.isAttackersTurn()) {
        addAnswer(rows_->invisibleRootItem(), here, "%1", true)->setExpanded(true);
    } else {
        addReplies(rows_->invisibleRootItem(), here);
    }
}

void ProofView::addReplies(QTreeWidgetItem* parent, const Branch& branch) {
    for (const auto [kind, point] : branch.walk.replies()) {
        const QString name = Words::point(point);
        if (kind == ReplyKind::Foul) {
            auto* row = new QTreeWidgetItem(parent, {tr("%1 is a foul").arg(name)});
            row->setForeground(0, palette().placeholderText());
            continue;
        }
        Branch next{branch.moves, branch.walk.after(point).value()};
        next.moves.push_back(point);
        if (kind == ReplyKind::Defence) addAnswer(parent, next, name + " → %1", true);
        if (kind == ReplyKind::Other) addAnswer(parent, next, tr("Any other move → %1"), true);
        if (kind == ReplyKind::Delay) {
            QTreeWidgetItem* row = addAnswer(parent, next, name + " → %1", false);
            row->setText(1, tr("only delays"));
            row->setToolTip(1, tr("This four is blocked, and the attack goes on as before."));
            row->setForeground(0, palette().placeholderText());
        }
    }
}

/// `sentence` has a place for the moves.
QTreeWidgetItem* ProofView::addAnswer(QTreeWidgetItem* parent, Branch branch,
                                      const QString& sentence, bool followsFours) {
    const engine::Score score = engine::winIn(2 * branch.walk.movesLeft() - 1);
    std::vector<Point> shown;
    const auto play = [&](Point move) {
        shown.push_back(move);
        branch.moves.push_back(move);
        branch.walk = branch.walk.after(move).value();
    };
    play(branch.walk.answer());
    std::vector<analysis::ProofWalk::Reply> replies = branch.walk.replies();
    while (followsFours && replies.size() == 1 && replies.front().kind == ReplyKind::Defence) {
        play(replies.front().point);
        play(branch.walk.answer());
        replies = branch.walk.replies();
    }

    auto* row =
        new QTreeWidgetItem(parent, {sentence.arg(Words::points(shown)), CoachWords::score(score)});
    row->setToolTip(0, row->text(0));
    row->setToolTip(1, tr("The winner's moves, without blocks of counter-fours. Best moves and "
                          "Defences count those too."));
    row->setForeground(1, palette().placeholderText());
    row->setSizeHint(0, {0, fontMetrics().height() + 6});
    if (!replies.empty()) row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    branches_.emplace(row, std::move(branch));
    return row;
}

void ProofView::preview(const QTreeWidgetItem* row) {
    const auto branch = branches_.find(row != nullptr ? row : rows_->selectedRow());
    analysis_.previewProof(branch == branches_.end() ? std::vector<Point>() : branch->second.moves);
}

}  // namespace gomoku
