#include "app/render/svg_canvas.h"

#include <QFontInfo>
#include <QPaintEngine>
#include <QPainterPath>
#include <QXmlStreamWriter>

namespace gomoku {
namespace {

QString svgNumber(double value) {
    return QString::number(value, 'g', 6);
}

QString svgSteps(const QPainterPath& path) {
    QStringList steps;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element step = path.elementAt(index);
        if (step.isMoveTo()) steps << "M";
        if (step.isLineTo()) steps << "L";
        if (step.isCurveTo()) steps << "C";
        steps << svgNumber(step.x) << svgNumber(step.y);
    }
    const bool isClosed =
        path.elementCount() > 2 && path.currentPosition() == QPointF(path.elementAt(0));
    if (isClosed) steps << "Z";
    return steps.join(' ');
}

class SvgEngine final : public QPaintEngine {
public:
    SvgEngine(QByteArray& text, QSize size, const QString& title, const QString& description)
        : QPaintEngine(AllFeatures), xml_(&text) {
        xml_.setAutoFormatting(true);
        xml_.writeStartDocument();
        xml_.writeStartElement("svg");
        xml_.writeDefaultNamespace("http://www.w3.org/2000/svg");
        write("width", size.width());
        write("height", size.height());
        xml_.writeAttribute("viewBox", QString("0 0 %1 %2").arg(size.width()).arg(size.height()));
        xml_.writeTextElement("title", title);
        xml_.writeTextElement("desc", description);
    }

    [[nodiscard]] Type type() const override { return SVG; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override {
        xml_.writeEndDocument();
        return true;
    }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {}

    void drawPath(const QPainterPath& path) override {
        beginShape("path", painter()->brush(), painter()->pen());
        xml_.writeAttribute("d", svgSteps(path));
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList(points, points + count)));
        if (mode != PolylineMode) path.closeSubpath();
        beginShape("path", mode == PolylineMode ? QBrush() : painter()->brush(), painter()->pen());
        xml_.writeAttribute("d", svgSteps(path));
    }
    using QPaintEngine::drawPolygon;

    void drawEllipse(const QRectF& bounds) override {
        if (!qFuzzyCompare(bounds.width(), bounds.height()))
            return QPaintEngine::drawEllipse(bounds);
        beginShape("circle", painter()->brush(), painter()->pen());
        write("cx", bounds.center().x());
        write("cy", bounds.center().y());
        write("r", bounds.width() / 2);
    }
    using QPaintEngine::drawEllipse;

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        xml_.writeStartElement("text");
        writePaint("fill", painter()->pen().brush(), {});
        writePlace();
        write("x", start.x());
        write("y", start.y());
        xml_.writeAttribute("font-family", '\'' + item.font().family() + "', sans-serif");
        write("font-size", QFontInfo(item.font()).pixelSize());
        write("font-weight", item.font().weight());
        xml_.writeCharacters(item.text());
        xml_.writeEndElement();
    }

private:
    void write(const QString& name, double value) { xml_.writeAttribute(name, svgNumber(value)); }

    void beginShape(const QString& element, const QBrush& fill, const QPen& pen) {
        const QBrush stroke = pen.style() == Qt::NoPen ? QBrush() : pen.brush();
        const QString fillGradient = define(fill.gradient());
        const QString strokeGradient = define(stroke.gradient());
        xml_.writeEmptyElement(element);
        writePaint("fill", fill, fillGradient);
        writePlace();
        if (stroke.style() == Qt::NoBrush) return;
        writePaint("stroke", stroke, strokeGradient);
        write("stroke-width", pen.widthF());
        if (pen.capStyle() != Qt::FlatCap)
            xml_.writeAttribute("stroke-linecap",
                                pen.capStyle() == Qt::RoundCap ? "round" : "square");
        if (pen.joinStyle() == Qt::RoundJoin) xml_.writeAttribute("stroke-linejoin", "round");
    }

    void writePaint(const QString& role, const QBrush& brush, const QString& gradient) {
        const QString colour = brush.style() == Qt::NoBrush ? "none" : brush.color().name();
        xml_.writeAttribute(role, gradient.isEmpty() ? colour : "url(#" + gradient + ')');
        const double opacity = painter()->opacity() * brush.color().alphaF();
        if (opacity < 1) write(role + "-opacity", opacity);
    }

    void writePlace() {
        const QTransform place = painter()->transform();
        if (place.isIdentity()) return;
        QStringList numbers;
        for (const double number :
             {place.m11(), place.m12(), place.m21(), place.m22(), place.dx(), place.dy()})
            numbers << svgNumber(number);
        xml_.writeAttribute("transform", "matrix(" + numbers.join(' ') + ')');
    }

    /// Returns its name, which is empty for no gradient.
    QString define(const QGradient* gradient) {
        if (gradient == nullptr) return {};
        if (gradient->type() == QGradient::LinearGradient) {
            const auto* linear = static_cast<const QLinearGradient*>(gradient);
            xml_.writeStartElement("linearGradient");
            write("x1", linear->start().x());
            write("y1", linear->start().y());
            write("x2", linear->finalStop().x());
            write("y2", linear->finalStop().y());
        } else {
            const auto* radial = static_cast<const QRadialGradient*>(gradient);
            xml_.writeStartElement("radialGradient");
            write("cx", radial->center().x());
            write("cy", radial->center().y());
            write("r", radial->radius());
        }
        QString name = "gradient" + QString::number(++gradients_);
        xml_.writeAttribute("id", name);
        xml_.writeAttribute("gradientUnits", "userSpaceOnUse");
        for (const auto& [offset, colour] : gradient->stops()) {
            xml_.writeEmptyElement("stop");
            write("offset", offset);
            xml_.writeAttribute("stop-color", colour.name());
            write("stop-opacity", colour.alphaF());
        }
        xml_.writeEndElement();
        return name;
    }

    QXmlStreamWriter xml_;
    int gradients_ = 0;
};

}  // namespace

SvgCanvas::SvgCanvas(QSize size, const QString& title, const QString& description)
    : size_(size), engine_(std::make_unique<SvgEngine>(text_, size, title, description)) {}

SvgCanvas::~SvgCanvas() = default;

int SvgCanvas::metric(PaintDeviceMetric metric) const {
    constexpr int pixelsPerInch = 96;
    switch (metric) {
    case PdmWidth: return size_.width();
    case PdmHeight: return size_.height();
    case PdmDepth: return 32;
    case PdmDevicePixelRatio: return 1;
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return pixelsPerInch;
    default: return QPaintDevice::metric(metric);
    }
}

}  // namespace gomoku
