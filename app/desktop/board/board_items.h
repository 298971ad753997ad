#pragma once

#include <chrono>
#include <functional>

#include <QGraphicsObject>

#include "app/render/board_painter.h"

namespace gomoku {

/// How a board is drawn at its present size. Items are made afresh when it changes.
struct BoardLook {
    BoardGeometry geometry;
    bool hasHighContrast = false;
    StoneSprites sprites{geometry.stoneRadius(), geometry.centreOf({})};
};

/// The order in which items lie on the wood.
enum class BoardLayer : std::uint8_t { Area, Stones, Rows, Signs, Pointer };

/// Anything flat that lies on the board.
class PaintedItem final : public QGraphicsItem {
public:
    using Paint = std::function<void(QPainter&)>;

    PaintedItem(BoardLayer layer, const QRectF& bounds, Paint paint);

    [[nodiscard]] QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRectF bounds_;
    Paint paint_;
};

class StoneItem final : public QGraphicsObject {
    Q_OBJECT

public:
    /// `look` must outlive it.
    StoneItem(const BoardLook& look, BoardPicture::Stone stone);

    [[nodiscard]] bool isFalling() const { return settled_ < 1; }

    /// It vanishes, and after `delay` falls into place.
    void drop(std::chrono::milliseconds delay);

    [[nodiscard]] QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

signals:
    void landed();

private:
    const BoardLook& look_;
    BoardPicture::Stone stone_;
    QRectF bounds_;
    double settled_ = 1;
};

}  // namespace gomoku
