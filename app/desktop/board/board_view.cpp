#include "app/desktop/board/board_view.h"

#include <algorithm>

#include <QGraphicsItem>
#include <QKeyEvent>

#include "app/desktop/board/board_accessible.h"
#include "app/desktop/look/widgets.h"
#include "app/render/advice_painter.h"
#include "app/render/wood.h"

namespace gomoku {
namespace {

constexpr int marginAroundWood = 14;

/// A sheet over the whole scene.
class Layer final : public QGraphicsItem {
public:
    explicit Layer(std::function<void(QPainter&)> draw) : draw_(std::move(draw)) {}

    [[nodiscard]] QRectF boundingRect() const override { return {0, 0, 1 << 15, 1 << 15}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        draw_(*painter);
    }

private:
    std::function<void(QPainter&)> draw_;
};

}  // namespace

BoardView::BoardView(QWidget* parent) : QGraphicsView(parent) {
    BoardAccessibility::install();
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(new Layer([this](QPainter& painter) { paintStones(painter); }));
    scene()->addItem(new Layer([this](QPainter& painter) { paintPointers(painter); }));
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(320, 320);
    setAcceptDrops(false);  // The window takes them.
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    setAttribute(Qt::WA_InputMethodEnabled, false);  // A Chinese input method would swallow "h8".
    inEveryLanguage(this, [this] {
        setAccessibleName(tr("Board"));
        bubble_->hide();
    });

    connect(&falling_, &FallingStones::moved, this,
            [this](Point point) { scene()->update(geometry_.surroundings(point)); });
    connect(&falling_, &FallingStones::allLanded, this, [this] { scene()->update(); });
}

void BoardView::setPicture(BoardPicture picture) {
    if (picture.board.size() != picture_.board.size()) hovered_ = cursor_ = pending_ = std::nullopt;
    if (picture.hasHighContrast != picture_.hasHighContrast) surface_ = {};
    picture_ = std::move(picture);
    falling_.keepOnly(picture_.board);
    layOut();
    scene()->update();
}

void BoardView::hideBubble() {
    if (entry_.text().isEmpty()) bubble_->hide();
}

void BoardView::setGhostColour(std::optional<Colour> colour) {
    if (std::exchange(ghostColour_, colour) != colour) scene()->update();
}

void BoardView::setPendingPoint(std::optional<Point> point) {
    setSpot(pending_, point);
}

void BoardView::setSpot(std::optional<Point>& spot, std::optional<Point> point) {
    if (spot == point) return;
    if (spot) scene()->update(geometry_.surroundings(*spot));
    spot = point;
    if (spot) scene()->update(geometry_.surroundings(*spot));
    if (spot && &spot == &cursor_) BoardAccessibility::announceCursor(*this, *spot);
    emit pointHovered(cursor_ ? cursor_ : hovered_);
}

QPoint BoardView::positionOf(Point point) const {
    return mapFromScene(geometry_.centreOf(point));
}

QRect BoardView::squareOf(Point point) const {
    const int side = qRound(geometry_.pitch() / pixelRatio_);
    return {positionOf(point) - QPoint(side, side) / 2, QSize(side, side)};
}

/// The cursor is what shows that the board has the focus, to someone who came by keyboard.
void BoardView::focusInEvent(QFocusEvent* event) {
    const bool byTab = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (byTab) setSpot(cursor_, picture_.lastStone.value_or(picture_.board.size().centre()));
}

void BoardView::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::ActiveWindowFocusReason) setSpot(cursor_, std::nullopt);
}

/// The scene is measured in device pixels, so the view's only scaling undoes the screen's.
void BoardView::layOut() {
    const double ratio = devicePixelRatioF();
    const QRect area(QPoint(), viewport()->size() * ratio);
    const int margin = qRound(marginAroundWood * ratio);
    const BoardGeometry geometry(area.adjusted(margin, margin, -margin, -margin), picture_.board.size(),
                                 picture_.orientation, picture_.showsCoordinates);
    if (geometry == geometry_ && ratio == pixelRatio_) return;
    geometry_ = geometry;
    pixelRatio_ = ratio;
    sprites_.emplace(geometry_.stoneRadius(), geometry_.centreOf({}));
    surface_ = {};
    setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    setSceneRect(area.adjusted(0, 0, -2, -2));  // Never larger than the viewport, so it cannot scroll.
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    bubble_->hide();
    layOut();
}

void BoardView::paintEvent(QPaintEvent* event) {
    if (devicePixelRatioF() != pixelRatio_) layOut();  // The window has moved to another screen.
    QGraphicsView::paintEvent(event);
}

void BoardView::drawBackground(QPainter* painter, const QRectF& rect) {
    if (surface_.isNull()) {
        const int margin = qRound(marginAroundWood * pixelRatio_);
        surface_ = QPixmap(geometry_.wood().right() + margin, geometry_.wood().bottom() + margin);
        surface_.fill(Qt::transparent);
        QPainter onSurface(&surface_);
        onSurface.setFont(font());
        BoardPainter board(onSurface, geometry_);
        paintWoodShadow(onSurface, geometry_.wood(), margin * 0.9);
        board.paintSurface(picture_.hasHighContrast);
    }
    painter->fillRect(rect.adjusted(-2, -2, 2, 2), palette().window());
    painter->drawPixmap(0, 0, surface_);
}

void BoardView::paintStones(QPainter& painter) const {
    const BoardPicture settled = falling_.settledPartOf(picture_);
    BoardPainter board(painter, geometry_);
    paintAllowedArea(painter, geometry_, settled.allowedArea);
    settled.hasHighContrast ? board.paintPlainStones(settled.board)
                            : board.paintStones(settled.board, sprites_ ? &*sprites_ : nullptr);
    board.paintSigns(settled);
}

void BoardView::paintPointers(QPainter& painter) const {
    BoardPainter board(painter, geometry_);
    falling_.paint(board);
    const auto paintGhost = [&](std::optional<Point> point, double opacity) {
        if (point && ghostColour_ && picture_.board.isEmpty(*point) &&
            std::ranges::count(picture_.foulPoints, *point) == 0)
            board.paintGhost({*point, *ghostColour_}, opacity);
    };
    const std::optional<Point> aimed = cursor_ ? cursor_ : hovered_;
    const bool isTaken =
        std::ranges::count(picture_.advice.ghostStones, aimed, &BoardPicture::Stone::point) > 0;
    if (aimed != pending_ && !isTaken) paintGhost(aimed, 0.36);
    paintGhost(pending_, 0.62);
    for (const std::optional<Point>& point : {pending_, cursor_}) {
        if (point) board.paintCursor(*point);
    }
}

void BoardView::dropStone(Point point, std::chrono::milliseconds delay) {
    if (const auto colour = picture_.board.at(point)) falling_.drop({point, *colour}, delay);
}

void BoardView::showBubble(const QString& text, std::optional<Point> point) {
    BoardAccessibility::announce(*this, text);
    const bool hasPlace = point && picture_.board.size().contains(*point);
    const QPoint anchor = hasPlace ? positionOf(*point) : rect().center();
    // Far enough away to leave the rows of a foul in sight.
    const int gap = qRound(geometry_.pitch() / pixelRatio_ * (picture_.foulRows.empty() ? 0.65 : 3.6));
    bubble_->showAt(text, anchor, gap);
}

std::optional<Point> BoardView::pointUnder(const QMouseEvent& event) const {
    return geometry_.pointAt(event.position() * pixelRatio_);
}

bool BoardView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) setSpot(hovered_, std::nullopt);
    return QGraphicsView::viewportEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const auto point = pointUnder(*event);
    if (point && point != hovered_) setSpot(cursor_, std::nullopt);
    setSpot(hovered_, point);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const auto point = pointUnder(*event);
    if (event->button() != Qt::LeftButton || !point) return;
    entry_.clear();
    setSpot(cursor_, std::nullopt);
    emit pointActivated(*point, Device::Mouse);
}

/// Many people double-click everything. The second click should not be told that the point is taken.
void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto point = pointUnder(*event);
    if (point && picture_.board.isEmpty(*point)) mousePressEvent(event);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    if (!stepping_) return;
    wheelAngle_ -= event->angleDelta().y();
    const int notches = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep;
    wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0) emit stepRequested(notches);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_Left: return pressArrow({-1, 0}, shift);
    case Qt::Key_Right: return pressArrow({1, 0}, shift);
    case Qt::Key_Up: return pressArrow({0, 1}, shift);
    case Qt::Key_Down: return pressArrow({0, -1}, shift);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: return pressEnter();
    case Qt::Key_Backspace: entry_.erase(); return showEntry();
    case Qt::Key_Escape:
        entry_.clear();
        setSpot(cursor_, std::nullopt);
        showEntry();
        emit escaped();
        return;
    default: break;
    }
    const bool isShortcut =
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!isShortcut && event->text().size() == 1 && entry_.type(event->text().front())) return showEntry();
    event->ignore();
}

void BoardView::pressArrow(Step step, bool withShift) {
    entry_.clear();
    bubble_->hide();
    if (stepping_ && !withShift) {
        if (step.columns != 0) emit stepRequested(step.columns);
        if (step.rows != 0) emit variationRequested(-step.rows);
    } else if (!cursor_) {
        setSpot(cursor_, picture_.lastStone.value_or(picture_.board.size().centre()));
    } else {
        // By the screen's directions, however the board is turned.
        const QPointF target =
            geometry_.centreOf(*cursor_) + QPointF(step.columns, -step.rows) * geometry_.pitch();
        setSpot(cursor_, geometry_.pointAt(target).value_or(*cursor_));
    }
}

void BoardView::pressEnter() {
    const bool isTyping = !entry_.text().isEmpty();
    const std::optional<Point> untyped = cursor_ ? cursor_ : pending_;
    const std::optional<Point> point = isTyping ? entry_.point() : untyped;
    entry_.clear();
    if (isTyping) setSpot(cursor_, std::nullopt);
    if (point) {
        emit pointActivated(*point, Device::Keyboard);
    } else if (isTyping) {
        showBubble(tr("Type a letter and a number, such as H8."), std::nullopt);
    } else {
        pressArrow({}, true);
    }
}

void BoardView::showEntry() {
    if (entry_.text().isEmpty()) {
        bubble_->hide();
        return;
    }
    const auto point = entry_.point();
    const bool isOnBoard = point && picture_.board.size().contains(*point);
    setSpot(cursor_, isOnBoard ? point : std::nullopt);
    showBubble(entry_.text(), point);
}

}  // namespace gomoku
