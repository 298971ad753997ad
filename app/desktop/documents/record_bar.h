#pragma once

#include <QTabBar>

#include "app/desktop/board/activity.h"

namespace gomoku {

/// A tab for each open record. It is out of sight while there is only one.
class RecordBar : public QWidget {
    Q_OBJECT

public:
    RecordBar(Workspace& workspace, QAction& back);

    /// It belongs to one board, and has nothing to say beside another.
    void setBoardInSight(bool isInSight);
    void refresh();

signals:
    void showWanted(gomoku::Workspace::Id id);
    void closeWanted(gomoku::Workspace::Id id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Workspace::Id idAt(int index) const { return workspace_.tabs().at(index).id; }
    void addTab();

    Workspace& workspace_;
    QTabBar* tabs_ = new QTabBar;
    QToolButton* back_;
    bool isBoardInSight_ = true;
    bool isRefreshing_ = false;
};

}  // namespace gomoku
