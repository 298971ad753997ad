#pragma once

#include <QWidget>

#include "app/control/coach/game_reviewer.h"

namespace gomoku {

/// Black's chances through a reviewed game. A click goes to that move.
class ChanceGraph : public QWidget {
    Q_OBJECT

public:
    ChanceGraph(CurrentGame& controller, const GameReviewer& reviewer);

    /// Where the move with this index in the review is drawn.
    [[nodiscard]] QPointF positionOf(std::size_t index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    void refresh();
    [[nodiscard]] QRectF plot() const { return QRectF(rect()).adjusted(6, 6, -6, -6); }

    CurrentGame& controller_;
    const GameReviewer& reviewer_;
    coach::Review review_;
};

}  // namespace gomoku
