#pragma once

#include <QLabel>
#include <QTimer>

namespace gomoku {

/// A remark that floats over its parent, and goes away by itself.
class Bubble : public QLabel {
public:
    explicit Bubble(QWidget* parent);

    /// It stands `gap` above `anchor`, or below where there is no room.
    void showAt(const QString& remark, QPoint anchor, int gap);

private:
    QTimer timer_;
};

}  // namespace gomoku
