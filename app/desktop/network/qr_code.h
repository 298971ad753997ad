#pragma once

#include <QImage>
#include <QWidget>

namespace gomoku {

/// Text as a QR code. It is black on white in every theme, as some cameras read no other.
/// In a build without qrcodegen it hides itself.
class QrCode : public QWidget {
public:
    QrCode();

    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage modules_;  ///< A pixel to each.
};

}  // namespace gomoku
