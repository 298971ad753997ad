#include "app/desktop/print/page_preview.h"

#include <QScrollBar>

namespace gomoku {
namespace {

constexpr int gapRoundPage = 12;

}  // namespace

PagePreview::PagePreview() {
    setObjectName("pagePreview");
    setAccessibleName(tr("Preview"));
    setToolTip(tr("Double-click to zoom"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void PagePreview::setPages(std::shared_ptr<const print::Pages> pages) {
    pages_ = std::move(pages);
    updateScrollBar();
}

QSize PagePreview::pageSize() const {
    QSizeF room = viewport()->size() - 2 * QSize(gapRoundPage, gapRoundPage);
    if (fillsWidth_) room.setHeight(QWIDGETSIZE_MAX);
    return pages_->size().scaled(room.expandedTo({1, 1}), Qt::KeepAspectRatio).toSize();
}

void PagePreview::updateScrollBar() {
    const int step = pages_ ? pageSize().height() + gapRoundPage : 0;
    const int height = pages_ ? step * static_cast<int>(pages_->pages.size()) + gapRoundPage : 0;
    verticalScrollBar()->setRange(0, std::max(height - viewport()->height(), 0));
    verticalScrollBar()->setPageStep(std::min(step, viewport()->height()));
    verticalScrollBar()->setSingleStep(step / 12);
    viewport()->update();
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollBar();
}

void PagePreview::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    if (!pages_) return;
    const double pagesAbove =
        verticalScrollBar()->value() / static_cast<double>(pageSize().height() + gapRoundPage);
    fillsWidth_ = !fillsWidth_;
    updateScrollBar();
    verticalScrollBar()->setValue(qRound(pagesAbove * (pageSize().height() + gapRoundPage)));
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), QColor(0x80, 0x82, 0x86));
    if (!pages_) return;
    const QSize size = pageSize();
    const int step = size.height() + gapRoundPage;
    const int scrolled = verticalScrollBar()->value();
    for (int index = scrolled / step; index < std::ssize(pages_->pages); ++index) {
        const QRect paper(QPoint((viewport()->width() - size.width()) / 2,
                                 gapRoundPage + index * step - scrolled),
                          size);
        if (paper.top() >= viewport()->height()) break;
        painter.fillRect(paper, Qt::white);
        pages_->paint(painter, paper, index);
    }
}

}  // namespace gomoku
