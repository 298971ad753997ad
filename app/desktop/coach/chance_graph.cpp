#include "app/desktop/coach/chance_graph.h"

#include <QMouseEvent>
#include <QPainter>

#include "app/desktop/look/widgets.h"
#include "app/render/inks.h"

namespace gomoku {

ChanceGraph::ChanceGraph(CurrentGame& controller, const GameReviewer& reviewer)
    : controller_(controller), reviewer_(reviewer) {
    setObjectName("chanceGraph");
    setFixedHeight(72);
    setCursor(Qt::PointingHandCursor);
    connect(&controller, &CurrentGame::positionChanged, this, &ChanceGraph::refresh);
    connect(&controller, &CurrentGame::recordChanged, this, &ChanceGraph::refresh);
    inEveryLanguage(this, [this] {
        setAccessibleName(tr("Graph of Black's chances"));
        setToolTip(
            tr("The more black, the better for Black. Dots are mistakes, and the large one is the "
               "turning "
               "point. Click to go to a move."));
    });
    refresh();
}

void ChanceGraph::refresh() {
    review_ = reviewer_.review();
    update();
}

QPointF ChanceGraph::positionOf(std::size_t index) const {
    const double share = static_cast<double>(index + 1) / static_cast<double>(review_.size());
    return {plot().left() + share * plot().width(),
            plot().bottom() - review_.at(index).verdict.chance * plot().height()};
}

void ChanceGraph::paintEvent(QPaintEvent* /*event*/) {
    if (review_.empty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = plot();
    painter.fillRect(area, QColor(0xE4, 0xE2, 0xDB));
    QPolygonF black;
    black << area.bottomLeft()
          << QPointF(area.left(),
                     area.bottom() - review_.front().verdict.chanceBefore * area.height());
    for (std::size_t index = 0; index < review_.size(); ++index) black << positionOf(index);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x18, 0x19, 0x1D));
    painter.drawPolygon(black << area.bottomRight());
    painter.setPen(QPen(QColor(0x8C, 0x8C, 0x8C), 1, Qt::DashLine));
    painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));

    const coach::ReviewedMove* turning = coach::turningPoint(review_);
    for (std::size_t index = 0; index < review_.size(); ++index) {
        const QPointF point = positionOf(index);
        if (review_[index].node == controller_->game().cursor()) {
            painter.setPen(QPen(ink::win, 2));
            painter.drawLine(QLineF(point.x(), area.top(), point.x(), area.bottom()));
        }
        if (review_[index].verdict.grade < coach::Grade::Mistake && &review_[index] != turning)
            continue;
        const double radius = &review_[index] == turning ? 5.5 : 3.2;
        painter.setPen(QPen(Qt::white, 1));
        painter.setBrush(&review_[index] == turning ? ink::alert : ink::warning);
        painter.drawEllipse(point, radius, radius);
    }
}

void ChanceGraph::mousePressEvent(QMouseEvent* event) {
    if (review_.empty() || !event->buttons().testFlag(Qt::LeftButton)) return;
    const double share = (event->position().x() - plot().left()) / plot().width();
    const int count = static_cast<int>(review_.size());
    controller_->goTo(review_[std::clamp(qRound(share * count), 1, count) - 1].node);
}

}  // namespace gomoku
