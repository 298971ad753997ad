#pragma once

#include <QStackedWidget>

#include "app/desktop/board/activity.h"
#include "app/desktop/look/panel_splitter.h"

namespace gomoku {

/// Shows one activity at a time, and offers only its commands. A side whose width is not fixed can
/// be dragged wider.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(const std::vector<Activity*>& activities, const Commands& commands, Settings& settings);

    [[nodiscard]] const Activity& current() const { return *current_; }
    [[nodiscard]] const QList<QAction*>& switches() const { return switches_; }
    [[nodiscard]] QWidget& sideColumn() const { return *sides_; }
    void putAboveBoards(QWidget& bar) { boardColumn_->insertWidget(0, &bar); }

    /// What an activity with a game of its own is showing: the window title of its side. Nothing
    /// while the user's game is on show.
    [[nodiscard]] std::optional<QString> subject() const;

signals:
    void subjectChanged();
    void activityChanged();
    /// The toolbar should have other buttons.
    void toolsChanged();

private:
    void checkSwitch() const;
    void bringOn(Activity& activity, QWidget& side);
    [[nodiscard]] QList<int> usualWidths(QSize room) const;

    const Commands& commands_;
    PanelSplitter* splitter_;
    QVBoxLayout* boardColumn_ = nullptr;
    QStackedWidget* boards_ = new QStackedWidget;
    QStackedWidget* sides_ = new QStackedWidget;
    QList<QAction*> switches_;
    Activity* current_ = nullptr;
};

}  // namespace gomoku
