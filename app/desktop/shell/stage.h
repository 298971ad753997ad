#pragma once

#include <QStackedWidget>

#include "app/desktop/board/activity.h"

namespace gomoku {

/// Shows one activity at a time, and offers only its commands.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(const std::vector<Activity*>& activities, const Commands& commands);

    [[nodiscard]] const Activity& current() const { return *current_; }
    [[nodiscard]] const QList<QAction*>& switches() const { return switches_; }
    [[nodiscard]] QWidget& sideColumn() const { return *sides_; }

signals:
    /// The toolbar should have other buttons.
    void toolsChanged();

private:
    void bringOn(Activity& activity, QWidget& side);

    const Commands& commands_;
    QStackedWidget* boards_ = new QStackedWidget;
    QStackedWidget* sides_ = new QStackedWidget;
    QList<QAction*> switches_;
    Activity* current_ = nullptr;
};

}  // namespace gomoku
