#pragma once

#include <QListWidget>

#include "app/control/learn/tutor.h"

namespace gomoku {

/// The course's chapters and lessons, with a tick at those that are done. Any of them can be
/// opened.
class LessonList : public QListWidget {
    Q_OBJECT

public:
    explicit LessonList(Tutor& tutor);

    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addRows();

    Tutor& tutor_;
};

}  // namespace gomoku
