#include "app/desktop/look/scroller.h"

#include <QLayout>

namespace gomoku {

Scroller::Scroller(QWidget& content) {
    setWidget(&content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

/// If the content grows while Qt is about to show it, its layout is not told, and cuts wrapped text
/// short.
void Scroller::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    if (QLayout* layout = widget()->layout()) layout->invalidate();
}

}  // namespace gomoku
