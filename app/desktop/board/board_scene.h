#pragma once

#include <map>
#include <memory>

#include <QGraphicsScene>

#include "app/desktop/board/board_items.h"

namespace gomoku {

/// Keeps an item for each stone, sign and row of a picture, and replaces only those that change. It
/// is measured in device pixels.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    /// What follows the mouse and the keyboard.
    struct Pointer {
        std::optional<Colour> ghost;
        std::optional<Point> hovered;
        std::optional<Point> cursor;
        std::optional<Point> pending;  ///< Waiting for a second click.

        [[nodiscard]] std::optional<Point> aimed() const { return cursor ? cursor : hovered; }
    };

    explicit BoardScene(QObject* parent);

    [[nodiscard]] const BoardPicture& picture() const { return picture_; }
    [[nodiscard]] const BoardGeometry& geometry() const { return look_.geometry; }

    /// The board is fitted into `area`, less `margin` on each side.
    void setArea(const QRect& area, int margin);
    void setPicture(BoardPicture picture);
    void setPointer(const Pointer& pointer);

    /// Shows the picture's stone on `point` falling into place, after `delay`.
    void dropStone(Point point, std::chrono::milliseconds delay);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    using Item = std::unique_ptr<QGraphicsItem>;
    using Paint = std::function<void(BoardPainter&)>;

    [[nodiscard]] Item addPainted(BoardLayer layer, const QRectF& bounds, const Paint& paint);
    void layOut();
    void showStones();
    void showArea();
    void showSigns();
    void showRows();
    [[nodiscard]] bool isFalling(Point point) const;
    void showPointer();

    BoardPicture picture_;
    Pointer pointer_;
    QRect area_;
    int margin_ = 0;
    BoardLook look_;
    QPixmap surface_;

    Board shownStones_{Size{}};
    std::map<Point, std::unique_ptr<StoneItem>> stones_;
    std::map<Point, std::pair<PointSigns, Item>> signs_;
    std::vector<RowSign> rows_;
    std::vector<Item> rowItems_;
    std::vector<Point> allowedArea_;
    Item areaItem_;
    std::vector<Item> pointerItems_;
};

}  // namespace gomoku
