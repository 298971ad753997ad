#pragma once

#include <memory>

#include <QPaintDevice>
#include <QString>

namespace gomoku {

/// Turns the shapes and text that a QPainter draws on it into SVG. It is for diagrams, which have
/// no bitmaps, clipping or dashes.
class SvgCanvas final : public QPaintDevice {
public:
    SvgCanvas(QSize size, const QString& title, const QString& description);
    ~SvgCanvas() override;

    /// Complete once the painter has ended.
    [[nodiscard]] const QByteArray& text() const { return text_; }

    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_.get(); }

private:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override;

    QSize size_;
    QByteArray text_;
    std::unique_ptr<QPaintEngine> engine_;
};

}  // namespace gomoku
