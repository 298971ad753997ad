#include "app/desktop/board/board_scene.h"

#include <algorithm>

#include <QSequentialAnimationGroup>
#include <QVariantAnimation>

#include "app/render/board_painter.h"
#include "app/render/materials.h"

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

StoneItem::StoneItem(const SceneStyle& look, BoardPicture::Stone stone)
    : look_(look), stone_(stone), bounds_(look.geometry.boundsOf(stone.point)) {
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
        board.paintFlatStone(stone_);
    } else {
        look_.sprites.paint(*painter, look_.geometry.centreOf(stone_.point), stone_.colour);
    }
}

BoardScene::BoardScene(QObject* parent) : QGraphicsScene(parent) {
    setItemIndexMethod(NoIndex);
}

void BoardScene::setArea(const QRect& area, int margin) {
    area_ = area;
    margin_ = margin;
    // Never larger than the viewport, so it cannot scroll.
    setSceneRect(area.adjusted(0, 0, -2, -2));
    layOut();
}

void BoardScene::setPicture(BoardPicture picture) {
    picture_ = std::move(picture);
    layOut();
}

void BoardScene::setPointer(const Pointer& pointer) {
    pointer_ = pointer;
    showPointer();
}

void BoardScene::dropStone(Point point, std::chrono::milliseconds delay) {
    const auto stone = stones_.find(point);
    if (stone == stones_.end()) return;
    connect(stone->second.get(), &StoneItem::landed, this, &BoardScene::showSigns);
    stone->second->drop(delay);
    signs_.erase(point);
    showRows();
}

BoardScene::Item BoardScene::addPainted(BoardLayer layer, const QRectF& bounds,
                                        const Paint& paint) {
    auto item = std::make_unique<PaintedItem>(layer, bounds, [this, paint](QPainter& painter) {
        BoardPainter board(painter, geometry());
        paint(board);
    });
    addItem(item.get());
    return item;
}

void BoardScene::layOut() {
    const BoardGeometry fitted(area_.adjusted(margin_, margin_, -margin_, -margin_),
                               picture_.board.size(), picture_.orientation,
                               picture_.showsCoordinates);
    if (fitted != geometry() || picture_.hasHighContrast != look_.hasHighContrast) {
        stones_.clear();
        shownStones_ = Board(picture_.board.size());
        signs_.clear();
        rows_.clear();
        rowItems_.clear();
        allowedArea_.clear();
        areaItem_.reset();
        look_ = {fitted, picture_.hasHighContrast};
        surface_ = {};
        update();
    }
    showStones();
    showArea();
    showSigns();
    showPointer();
}

void BoardScene::showStones() {
    const Board& board = picture_.board;
    for (const Point point : board.size().points()) {
        const std::optional<Colour> colour = board.at(point);
        if (colour == shownStones_.at(point)) continue;
        stones_.erase(point);
        if (!colour) continue;
        stones_[point] = std::make_unique<StoneItem>(look_, BoardPicture::Stone{point, *colour});
        addItem(stones_[point].get());
    }
    shownStones_ = board;
}

void BoardScene::showArea() {
    if (picture_.allowedArea == allowedArea_) return;
    allowedArea_ = picture_.allowedArea;
    areaItem_.reset();
    if (allowedArea_.empty()) return;
    areaItem_ = std::make_unique<PaintedItem>(
        BoardLayer::Area, geometry().wood(), [this](QPainter& painter) {
            painter.setRenderHint(QPainter::Antialiasing);
            BoardPainter(painter, geometry()).paintAllowedArea(allowedArea_);
        });
    addItem(areaItem_.get());
}

bool BoardScene::isFalling(Point point) const {
    const auto stone = stones_.find(point);
    return stone != stones_.end() && stone->second->isFalling();
}

/// Replaces the marks that have changed. Those on a falling stone are not shown until it has
/// landed.
void BoardScene::showSigns() {
    std::map<Point, PointDecorations> missing = decorationsOf(picture_);
    for (auto shown = signs_.begin(); shown != signs_.end();) {
        const auto wanted = missing.find(shown->first);
        if (wanted != missing.end() && wanted->second == shown->second.first) {
            missing.erase(wanted);
            ++shown;
        } else {
            shown = signs_.erase(shown);
        }
    }
    for (const auto& entry : missing) {
        const auto& [point, signs] = entry;
        if (isFalling(point)) continue;
        const auto paint = [entry](BoardPainter& board) {
            board.paintDecorations(entry.first, entry.second);
        };
        signs_[point] = {signs, addPainted(BoardLayer::Signs, geometry().boundsOf(point), paint)};
    }
    showRows();
}

/// A highlighted row, such as a five, is not shown until all of its stones have landed.
void BoardScene::showRows() {
    std::vector<RowHighlight> rows = rowHighlightsOf(picture_);
    std::erase_if(rows, [this](const RowHighlight& sign) {
        return std::ranges::any_of(sign.row, [this](Point point) { return isFalling(point); });
    });
    if (rows == rows_) return;
    rows_ = rows;
    rowItems_.clear();
    for (const RowHighlight& sign : rows) {
        QRectF bounds;
        for (const Point point : sign.row) bounds |= geometry().boundsOf(point);
        const auto paint = [sign](BoardPainter& board) { board.paintRow(sign); };
        rowItems_.push_back(addPainted(BoardLayer::Rows, bounds, paint));
    }
}

void BoardScene::showPointer() {
    pointerItems_.clear();
    const auto add = [this](Point point, const Paint& paint) {
        pointerItems_.push_back(addPainted(BoardLayer::Pointer, geometry().boundsOf(point), paint));
    };
    const auto addGhost = [&](std::optional<Point> point, double opacity) {
        if (!point || !pointer_.ghost || !picture_.board.size().contains(*point)) return;
        if (!picture_.board.isEmpty(*point) || std::ranges::count(picture_.foulPoints, *point) > 0)
            return;
        const BoardPicture::Stone stone{*point, *pointer_.ghost};
        add(*point, [stone, opacity](BoardPainter& board) { board.paintGhost(stone, opacity); });
    };
    const std::optional<Point> aimed = pointer_.aimed();
    const bool isOnLine =
        std::ranges::count(picture_.advice.ghostStones, aimed, &BoardPicture::Stone::point) > 0;
    if (aimed != pointer_.pending && !isOnLine) addGhost(aimed, 0.36);
    addGhost(pointer_.pending, 0.62);
    for (const std::optional<Point>& point : {pointer_.pending, pointer_.cursor}) {
        if (point) add(*point, [at = *point](BoardPainter& board) { board.paintCursor(at); });
    }
}

void BoardScene::drawBackground(QPainter* painter, const QRectF& /*rect*/) {
    if (surface_.isNull()) {
        const QRect wood = geometry().wood();
        surface_ = QPixmap(wood.right() + margin_, wood.bottom() + margin_);
        surface_.fill(Qt::transparent);
        QPainter onSurface(&surface_);
        onSurface.setFont(painter->font());
        BoardPainter board(onSurface, geometry());
        paintWoodShadow(onSurface, wood, margin_ * 0.9);
        board.paintSurface(look_.hasHighContrast);
    }
    painter->drawPixmap(0, 0, surface_);
}

}  // namespace gomoku
