#include "app/desktop/board/board_items.h"

#include <QSequentialAnimationGroup>
#include <QVariantAnimation>

namespace gomoku {
namespace {

constexpr int fallMilliseconds = 110;

}  // namespace

PaintedItem::PaintedItem(BoardLayer layer, const QRectF& bounds, Paint paint)
    : bounds_(bounds), paint_(std::move(paint)) {
    setZValue(static_cast<int>(layer));
}

void PaintedItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                        QWidget* /*widget*/) {
    paint_(*painter);
}

StoneItem::StoneItem(const BoardLook& look, BoardPicture::Stone stone)
    : look_(look), stone_(stone), bounds_(look.geometry.surroundings(stone.point)) {
    setZValue(static_cast<int>(BoardLayer::Stones));
}

void StoneItem::drop(std::chrono::milliseconds delay) {
    auto* fall = new QVariantAnimation;
    fall->setStartValue(0.2);
    fall->setEndValue(1.0);
    fall->setDuration(fallMilliseconds);
    connect(fall, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        settled_ = value.toDouble();
        update();
    });
    auto* sequence = new QSequentialAnimationGroup(this);
    if (delay.count() > 0) sequence->addPause(static_cast<int>(delay.count()));
    sequence->addAnimation(fall);
    connect(sequence, &QAbstractAnimation::finished, this, &StoneItem::landed);

    settled_ = delay.count() > 0 ? 0 : fall->startValue().toDouble();
    update();
    sequence->start(QAbstractAnimation::DeleteWhenStopped);
}

void StoneItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                      QWidget* /*widget*/) {
    BoardPainter board(*painter, look_.geometry);
    if (isFalling()) {
        board.paintFallingStone(stone_, settled_);
    } else if (look_.hasHighContrast) {
        board.paintPlainStone(stone_);
    } else {
        look_.sprites.paint(*painter, look_.geometry.centreOf(stone_.point), stone_.colour);
    }
}

}  // namespace gomoku
