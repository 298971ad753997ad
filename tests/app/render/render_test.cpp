#include <QRegularExpression>
#include <QXmlStreamReader>

#include <gtest/gtest.h>

#include "app/render/board_geometry.h"
#include "app/render/board_painter.h"
#include "app/render/diagram.h"
#include "tests/support/reading.h"

namespace gomoku::test {
namespace {

TEST(BoardGeometry, EveryPointIsFoundWhereItIsDrawnHoweverTheBoardIsTurned) {
    for (const Size size : {Size{15, 15}, Size{7, 6}, Size{3, 22}}) {
        for (int turn = 0; turn < 8; ++turn) {
            const BoardGeometry geometry({10, 20, 777, 613}, size, {turn >= 4, turn % 4}, true);
            for (const Point point : size.points()) {
                EXPECT_EQ(geometry.pointAt(geometry.centreOf(point) +
                                           QPointF(0.4, -0.4) * geometry.pitch()),
                          point);
            }
            EXPECT_EQ(geometry.pointAt(geometry.wood().topLeft()), std::nullopt);
        }
    }
}

TEST(Diagram, LinesAreOnWholePixelsAtAnySize) {
    for (const int side : {560, 701, 875, 1050, 1400}) {
        const QImage image = diagramImage({}, side);
        const BoardGeometry geometry(image.rect(), {}, {}, true);
        const int y = static_cast<int>(geometry.centreOf(at("h3")).y() + geometry.pitch() / 2);
        int inked = 0;
        for (int x = static_cast<int>(geometry.grid().left()) + 8; x < geometry.grid().right() - 8;
             ++x) {
            const int lightness = image.pixelColor(x, y).lightness();
            EXPECT_TRUE(lightness < 60 || lightness > 130) << "a blurred line at size " << side;
            inked += lightness < 60 ? 1 : 0;
        }
        EXPECT_EQ(inked, 13 * geometry.lineWidth());
    }
}

TEST(Diagram, StonesStandOnTheirPoints) {
    const QImage image = diagramImage({.board = boardWith("b14", "n3")}, 600);
    const BoardGeometry geometry(image.rect(), {}, {}, true);
    EXPECT_LT(image.pixelColor(geometry.centreOf(at("b14")).toPoint() + QPoint(5, 5)).lightness(),
              50);
    EXPECT_GT(image.pixelColor(geometry.centreOf(at("n3")).toPoint()).lightness(), 220);
}

TEST(Diagram, AnSvgIsWellFormedAndGrowsByShapesForEachStone) {
    const auto elementsOf = [](const Board& board) {
        QXmlStreamReader xml(QByteArray::fromStdString(diagramSvg({.board = board})));
        int count = 0;
        while (!xml.atEnd()) count += xml.readNext() == QXmlStreamReader::StartElement ? 1 : 0;
        EXPECT_FALSE(xml.hasError());
        return count;
    };
    const int empty = elementsOf(boardWith("", ""));
    const int perPair = elementsOf(boardWith("b14", "n3")) - empty;
    EXPECT_GE(perPair, 2);
    EXPECT_EQ(elementsOf(boardWith("b14 c3", "n3 k9")), empty + 2 * perPair);
}

TEST(Diagram, ALabelStaysPlainTextInSvg) {
    QXmlStreamReader xml(QByteArray::fromStdString(
        diagramSvg({.marks = {{at("h8"), Mark::Kind::Label, "<a>&\x01"}}})));
    QStringList texts;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::Characters) texts << xml.text().toString();
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_TRUE(texts.contains("<a>&"));
}

TEST(Diagram, TheGrainInAnSvgIsNotBlackAndItsFontHasAFallback) {
    const QString svg = QString::fromStdString(diagramSvg({}));
    EXPECT_FALSE(svg.contains(QRegularExpression(R"(stroke="#000000"[^>]*>\s*<path)")));
    EXPECT_TRUE(svg.contains("', sans-serif"));
}

TEST(BoardPainter, InInkAMarkDoesNotHideTheMoveNumber) {
    const auto middleOfStone = [](const std::vector<Mark>& marks) {
        QImage image(1600, 1600, QImage::Format_RGB32);
        image.fill(Qt::white);
        const BoardGeometry geometry = BoardGeometry::forPrint(image.rect(), {});
        QPainter painter(&image);
        BoardPainter(painter, geometry, BoardStyle::ink)
            .paintPicture(
                {.board = boardWith("h8", ""), .numbers = {{at("h8"), 8}}, .marks = marks});
        return image.copy(
            QRect(geometry.centreOf(at("h8")).toPoint() - QPoint(20, 20), QSize(40, 40)));
    };
    EXPECT_TRUE(middleOfStone({{at("h8"), Mark::Kind::Cross}}) == middleOfStone({}));
}

}  // namespace
}  // namespace gomoku::test
