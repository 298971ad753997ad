#pragma once

#include <QTreeView>

namespace gomoku {

/// A flat table whose rows are chosen by one click, or by Enter. A click leaves the keyboard with
/// the board.
class ExplorerList : public QTreeView {
    Q_OBJECT

public:
    /// It takes over `model`.
    explicit ExplorerList(QAbstractItemModel* model);

    /// Makes `column` wide enough for its heading and for `sample`.
    void fitColumn(int column, const QString& sample);

    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void chosen(int row);
    /// By the pointer or the keyboard; -1 for none.
    void pointedAt(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
};

/// Plain text as a tooltip, which would otherwise take some for markup.
[[nodiscard]] QString plainTip(const QString& text);

}  // namespace gomoku
