#include "app/desktop/board/bubble.h"

#include <algorithm>
#include <chrono>

namespace gomoku {

Bubble::Bubble(QWidget* parent) : QLabel(parent) {
    setObjectName("bubble");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::seconds(4));
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Bubble::showAt(const QString& remark, QPoint anchor, int gap) {
    const QSize room = parentWidget()->size();
    setText(remark);
    setWordWrap(false);
    resize(sizeHint());
    if (width() > room.width()) {
        setWordWrap(true);
        resize(room.width(), heightForWidth(room.width()));
    }
    const int above = anchor.y() - gap - height();
    move(std::clamp(anchor.x() - width() / 2, 0, room.width() - width()),
         above >= 0 ? above : std::min(anchor.y() + gap, room.height() - height()));
    show();
    timer_.start();
}

}  // namespace gomoku
