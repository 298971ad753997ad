#include "app/desktop/library/search_panel.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gomoku {

namespace {

/// The comment, and below it the moves that lead there.
class CommentMatchDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.midlight());
        const QRect area = option.rect.adjusted(6, 3, -6, -3);
        const QFontMetrics& metrics = option.fontMetrics;
        painter->setPen(option.palette.text().color());
        painter->drawText(
            area, Qt::AlignTop,
            metrics.elidedText(index.data().toString(), Qt::ElideRight, area.width()));
        const QString line = index.data(CommentMatches::lineRole).toString();
        painter->setPen(option.palette.placeholderText().color());
        painter->drawText(area, Qt::AlignBottom,
                          metrics.elidedText(line, Qt::ElideMiddle, area.width()));
    }
};

}  // namespace

SearchPanel::SearchPanel(CurrentGame& controller, BoardPresenter& board, Notices& notices)
    : controller_(controller), board_(board.view()), matches_(controller) {
    field_->setMaxLength(200);
    field_->installEventFilter(this);
    list_->setModel(&matches_);
    list_->setItemDelegate(new CommentMatchDelegate(list_));
    list_->setFocusPolicy(Qt::NoFocus);  // The field's keys walk the list.
    list_->setSelectionMode(QAbstractItemView::SingleSelection);
    list_->setShowGrid(false);
    list_->horizontalHeader()->hide();
    list_->horizontalHeader()->setStretchLastSection(true);
    list_->verticalHeader()->hide();
    list_->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 12);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    addWidgets(*layout, {field_, count_});
    layout->addWidget(list_, 1);

    connect(field_, &QLineEdit::textChanged, this, &SearchPanel::search);
    connect(list_, &QTableView::clicked, this,
            [this](const QModelIndex& index) { goToRow(index.row()); });
    connect(&matches_, &CommentMatches::failed, &notices, &Notices::showProblem);
    connect(&matches_, &CommentMatches::modelReset, this, [this] {
        refresh();
        if (advancesWhenFound_) advance(1);
    });
    connect(&controller_, &CurrentGame::positionChanged, this, &SearchPanel::refresh);
    onRetranslate(this, [this] {
        field_->setPlaceholderText(tr("Search comments"));
        field_->setAccessibleName(field_->placeholderText());
        list_->setAccessibleName(tr("Comments"));
        refresh();
    });
}

void SearchPanel::startTyping() {
    field_->setFocus();
    field_->selectAll();
}

void SearchPanel::showEvent(QShowEvent* /*event*/) {
    search();
}

void SearchPanel::hideEvent(QHideEvent* /*event*/) {
    advancesWhenFound_ = false;
    matches_.setText(std::nullopt);
    emit textChanged({});
}

void SearchPanel::search() {
    matches_.setText(field_->text());
    emit textChanged(field_->text().trimmed());
}

bool SearchPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Down: advance(1); return true;
    case Qt::Key_Up: advance(-1); return true;
    case Qt::Key_Escape: board_.setFocus(); return true;
    default: return false;
    }
}

void SearchPanel::goToRow(int row) {
    if (const std::optional<NodeId> node = matches_.nodeAt(row)) controller_->goTo(*node);
}

void SearchPanel::advance(int rows) {
    // Enter may come before the matches for the last letter.
    advancesWhenFound_ = matches_.isSearching();
    const int count = matches_.rowCount();
    if (advancesWhenFound_ || count == 0) return;
    const int row = matches_.rowOf(controller_->game().cursor());
    goToRow(row < 0 ? 0 : (row + rows + count) % count);
}

void SearchPanel::refresh() {
    const int count = matches_.rowCount();
    count_->setText(count == 0 ? tr("No comments found") : tr("%Ln comment(s)", nullptr, count));
    list_->setCurrentIndex(matches_.index(matches_.rowOf(controller_->game().cursor())));
}

}  // namespace gomoku
