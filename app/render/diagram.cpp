#include "app/render/diagram.h"

#include <QBuffer>

#include "app/render/board_painter.h"
#include "app/render/svg_canvas.h"

namespace gomoku {
namespace {

constexpr int fileSide = 1000;

BoardGeometry geometryOf(const BoardPicture& picture, int side) {
    const auto within = [&](QSize area) {
        return BoardGeometry(QRect(QPoint(), area), picture.board.size(), picture.orientation,
                             picture.showsCoordinates);
    };
    return within(within({side, side}).wood().size());
}

void paintAll(QPaintDevice& device, const BoardGeometry& geometry, const BoardPicture& picture) {
    QPainter painter(&device);
    BoardPainter board(painter, geometry);
    board.paintSurface();
    board.paintPicture(picture);
}

}  // namespace

QImage diagramImage(const BoardPicture& picture, int side) {
    const BoardGeometry geometry = geometryOf(picture, side);
    QImage image(geometry.wood().size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    paintAll(image, geometry, picture);
    return image;
}

std::string diagramPng(const BoardPicture& picture) {
    QBuffer buffer;
    diagramImage(picture, fileSide).save(&buffer, "PNG");
    return buffer.data().toStdString();
}

std::string diagramSvg(const BoardPicture& picture) {
    // XML has no way to write control characters.
    BoardPicture printable = picture;
    for (Mark& mark : printable.marks) {
        QString label = QString::fromStdString(mark.label);
        label.removeIf([](QChar letter) {
            return letter.category() == QChar::Other_Control || letter.isNonCharacter();
        });
        mark.label = label.toStdString();
    }
    const BoardGeometry geometry = geometryOf(picture, fileSide);
    SvgCanvas svg(geometry.wood().size(), "Gomoku",
                  QString::fromStdString(toText(picture.board.size())));
    paintAll(svg, geometry, printable);
    return svg.text().toStdString();
}

}  // namespace gomoku
