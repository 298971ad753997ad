#include "app/desktop/look/panel_splitter.h"

#include <numeric>

#include <QJsonArray>
#include <QPainter>
#include <QResizeEvent>

namespace gomoku {

namespace {

/// The gap between two cards, with a short bar that shows where to take hold.
class PanelGrip final : public QSplitterHandle {
public:
    PanelGrip(Qt::Orientation orientation, QSplitter* parent)
        : QSplitterHandle(orientation, parent) {
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!isEnabled()) return;
        QRectF bar(0, 0, 28, 3);
        if (orientation() == Qt::Horizontal) bar = bar.transposed();
        bar.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().brush(underMouse() ? QPalette::Highlight : QPalette::Mid));
        painter.drawRoundedRect(bar, 1.5, 1.5);
    }
};

}  // namespace

PanelSplitter::PanelSplitter(const QString& name, Qt::Orientation orientation, Settings& settings,
                             UsualSizes usual)
    : QSplitter(orientation), settings_(settings), usual_(std::move(usual)) {
    setObjectName(name);
    setChildrenCollapsible(false);
    setHandleWidth(7);
    connect(this, &QSplitter::splitterMoved, this, [this] { isDragged_ = true; });
}

QSplitterHandle* PanelSplitter::createHandle() {
    auto* grip = new PanelGrip(orientation(), this);
    grip->installEventFilter(this);
    return grip;
}

void PanelSplitter::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    shareOut();
}

bool PanelSplitter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease && isDragged_) remember();
    if (event->type() == QEvent::MouseButtonDblClick) {
        settings_.set(settingsKey(), QJsonArray());
        shareOut();
    }
    return false;
}

/// Empty unless the settings have a size for each panel.
QList<int> PanelSplitter::rememberedSizes() const {
    QList<int> sizes;
    for (const QJsonValue size : settings_.value(settingsKey()).toArray()) {
        if (size.toInt() > 0) sizes << size.toInt();
    }
    return sizes.size() == count() ? sizes : QList<int>();
}

void PanelSplitter::remember() {
    isDragged_ = false;
    QJsonArray json;
    for (const int size : sizes()) json.append(size);
    settings_.set(settingsKey(), json);
}

void PanelSplitter::shareOut() {
    QList<int> shares = rememberedSizes();
    if (shares.isEmpty()) shares = usual_(size());
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    const int length = orientation() == Qt::Horizontal ? width() : height();
    const int room = length - (count() - 1) * handleWidth();
    for (int& share : shares) share = std::max(qRound(room * (share / total)), 1);
    setSizes(shares);
}

}  // namespace gomoku
