#include "app/desktop/look/icons.h"

#include <functional>
#include <map>

#include <QGuiApplication>
#include <QIconEngine>
#include <QPalette>

#include "app/render/stone_painter.h"

namespace gomoku {
namespace {

QColor textColour(QIcon::Mode mode) {
    return QGuiApplication::palette().color(
        mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
}

/// An icon that is drawn once for each size and ink, and so is sharp at every scale factor.
class DrawnIcon final : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRectF&, QIcon::Mode)>;

    explicit DrawnIcon(Draw draw) : draw_(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap& pixmap = drawn_[{size.width(), size.height(), textColour(mode).rgba()}];
        if (pixmap.isNull() && !size.isEmpty()) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            painter.setRenderHint(QPainter::Antialiasing);
            draw_(painter, pixmap.rect(), mode);
        }
        return pixmap;
    }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{32, 32}, {128, 128}};
    }
    [[nodiscard]] QIconEngine* clone() const override { return new DrawnIcon(draw_); }

private:
    Draw draw_;
    std::map<std::tuple<int, int, QRgb>, QPixmap> drawn_;
};

/// The files are several times the size shown, so each pixel is the mean of many.
void paintIconFile(QPainter& painter, const QRectF& rect, const QString& name) {
    const QImage large(":/icons/" + name + ".png");
    painter.drawImage(rect.topLeft(), large.scaled(rect.size().toSize(), Qt::IgnoreAspectRatio,
                                                   Qt::SmoothTransformation));
}

}  // namespace

QIcon lineIcon(const QString& name) {
    return QIcon(new DrawnIcon([name](QPainter& painter, const QRectF& rect, QIcon::Mode mode) {
        paintIconFile(painter, rect, name);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(rect, textColour(mode));
    }));
}

QIcon stoneIcon(Colour colour) {
    return QIcon(
        new DrawnIcon([colour](QPainter& painter, const QRectF& rect, QIcon::Mode /*mode*/) {
            const double radius = std::min(rect.width(), rect.height()) * 0.39;
            paintStone(painter, rect.center(), radius, colour);
            // Without wood behind it, a stone needs a rim to stand out from a card of its own
            // colour.
            painter.setPen(QPen(QColor(150, 150, 150, 230), std::max(1.0, radius / 14)));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(rect.center(), radius, radius);
        }));
}

QIcon applicationIcon() {
    return QIcon(new DrawnIcon([](QPainter& painter, const QRectF& rect, QIcon::Mode /*mode*/) {
        paintIconFile(painter, rect, "gomoku");
    }));
}

}  // namespace gomoku
