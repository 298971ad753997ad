#pragma once

#include <QScrollArea>

namespace gomoku {

/// Gives its content its own width, and scrolls if that then needs more height.
class Scroller : public QScrollArea {
public:
    explicit Scroller(QWidget& content);

protected:
    void showEvent(QShowEvent* event) override;
};

}  // namespace gomoku
