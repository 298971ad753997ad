#include "app/desktop/network/qr_code.h"

#include <QPainter>

#ifdef GOMOKU_HAS_QRCODEGEN
#include <qrcodegen.hpp>
#endif

namespace gomoku {

QrCode::QrCode() {
    setFixedSize(216, 216);
}

void QrCode::setText([[maybe_unused]] const QString& text) {
#ifdef GOMOKU_HAS_QRCODEGEN
    constexpr int quietZone = 4;
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + 2 * quietZone;
    modules_ = QImage(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            modules_.setPixelColor(
                x, y, code.getModule(x - quietZone, y - quietZone) ? Qt::black : Qt::white);
        }
    }
    update();
#else
    hide();
#endif
}

void QrCode::paintEvent(QPaintEvent* /*event*/) {
    if (modules_.isNull()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(rect(), 9, 9);

    // Modules of whole pixels stay sharp.
    const int side = width() / modules_.width() * modules_.width();
    const int margin = (width() - side) / 2;
    painter.drawImage(QRect(margin, margin, side, side), modules_);
}

}  // namespace gomoku
