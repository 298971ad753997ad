#include "app/desktop/explorer/explorer_list.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTextDocument>

namespace gomoku {

ExplorerList::ExplorerList(QAbstractItemModel* model) {
    model->setParent(this);
    setModel(model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setIconSize({12, 12});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setIconSize(iconSize());
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setMinimumSectionSize(0);
    connect(this, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { emit chosen(index.row()); });
    connect(this, &QTreeView::entered, this,
            [this](const QModelIndex& index) { emit pointedAt(index.row()); });
}

void ExplorerList::fitColumn(int column, const QString& sample) {
    const QString heading = model()->headerData(column, Qt::Horizontal).toString();
    const QFontMetrics metrics = fontMetrics();
    setColumnWidth(
        column,
        std::max(metrics.horizontalAdvance(heading), metrics.horizontalAdvance(sample)) + 10);
}

QSize ExplorerList::minimumSizeHint() const {
    return {0, 3 * fontMetrics().height() + 8};
}

void ExplorerList::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && currentIndex().isValid()) {
        emit chosen(currentIndex().row());
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void ExplorerList::leaveEvent(QEvent* /*event*/) {
    emit pointedAt(-1);
}

void ExplorerList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (hasFocus()) emit pointedAt(current.row());
}

QString plainTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

}  // namespace gomoku
