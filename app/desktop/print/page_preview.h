#pragma once

#include <memory>

#include <QAbstractScrollArea>

#include "app/print/pages.h"

namespace gomoku {

/// Pages one under another, each whole in the height of the view. It paints only those that are in
/// sight.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    PagePreview();

    /// Null for none.
    [[nodiscard]] const std::shared_ptr<const print::Pages>& pages() const { return pages_; }
    void setPages(std::shared_ptr<const print::Pages> pages);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QSize pageSize() const;
    void updateScrollBar();

    std::shared_ptr<const print::Pages> pages_;
    bool fillsWidth_ = false;
};

}  // namespace gomoku
