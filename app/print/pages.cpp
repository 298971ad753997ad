#include "app/print/pages.h"

#include <algorithm>
#include <numeric>

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>
#include <QRawFont>
#include <QRegularExpression>

#include "app/print/ink_diagram.h"

namespace gomoku::print {
namespace {

/// As in Arabic, which cannot be read without shaping.
bool joinsNeighbours(QChar character) {
    return character.joiningType() == QChar::Joining_Dual;
}

/// Qt tells a PDF's readers that a glyph means the lowest character that has it: the radical for
/// 手, or a tab for a space. This names the character that `text` has instead. No byte moves, so
/// the file's index stays right.
void restoreCharacters(QByteArray& pdf, const QString& text) {
    const QRawFont font = QRawFont::fromFont(fontOf(TypeStyle::Body));
    const auto glyphOf = [&](QChar character) {
        return font.glyphIndexesForString(character).value(0);
    };
    const QSet<QChar> used(text.begin(), text.end());
    QHash<quint32, QChar> characters;
    for (const QChar character : used) characters[glyphOf(character)] = character;
    characters.remove(0);

    // A row of a ToUnicode table has two glyphs, and then the characters of all from one to the
    // other.
    static const QRegularExpression row(
        R"(\n<([0-9A-F]{4})> (?:<\1> (<[0-9A-F]{4}>)|<[0-9A-F]{4}> \[([^\]]*)\]))");
    static const QRegularExpression code("[0-9A-F]{4}");
    for (qsizetype start = 0; (start = pdf.indexOf(" beginbfrange\n", start + 1)) > 0;) {
        const QString table =
            QString::fromLatin1(pdf.mid(start, pdf.indexOf("endbfrange", start) - start));
        for (const QRegularExpressionMatch& found : row.globalMatch(table)) {
            const int group = found.lastCapturedIndex();
            const QString codes = found.captured(group);
            for (const QRegularExpressionMatch& hex : code.globalMatch(codes)) {
                const QChar named(hex.captured().toUShort(nullptr, 16));
                if (used.contains(named)) continue;
                const QChar meant = characters.value(glyphOf(named), named);
                const QByteArray digits =
                    QByteArray::number(meant.unicode(), 16).toUpper().rightJustified(4, '0');
                pdf.replace(start + found.capturedStart(group) + hex.capturedStart(), digits.size(),
                            digits);
            }
        }
    }
}

}  // namespace

void Pages::paint(QPainter& painter, const QRectF& area, std::size_t index) const {
    const double scale = std::min(area.width() / size().width(), area.height() / size().height());
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    for (const Page::PlacedDiagram& placed : pages[index].diagrams)
        paintDiagram(painter, placed.area, placed.diagram);
    painter.setPen(Qt::black);
    for (const Page::Line& line : pages[index].lines) {
        QFont font = fontOf(line.style);
        if (std::ranges::any_of(line.text, joinsNeighbours))
            font.setStyleStrategy(QFont::PreferDefault);
        painter.setFont(font);
        painter.drawText(line.baseline, line.text);
    }
    painter.restore();
}

bool Pages::printOn(QPagedPaintDevice& device, const std::vector<std::size_t>& indices,
                    const std::stop_token& stop) const {
    QPainter painter;
    const bool hasBegun = painter.begin(&device);
    if (!hasBegun) return false;
    for (std::size_t sheet = 0; sheet < indices.size() && !stop.stop_requested(); ++sheet) {
        const bool hasPaper = sheet == 0 || device.newPage();
        if (!hasPaper) return false;
        paint(painter, painter.viewport(), indices[sheet]);
    }
    return painter.end();
}

std::string Pages::pdf(const std::stop_token& stop) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Gomoku");
    writer.setPageLayout(QPageLayout(paper, QPageLayout::Portrait, {}));
    std::vector<std::size_t> all(pages.size());
    std::iota(all.begin(), all.end(), 0);
    std::ignore = printOn(writer, all, stop);  // Memory is no device that fails.
    QString text;
    for (const Page& page : pages) {
        for (const Page::Line& line : page.lines) text += line.text;
        for (const Page::PlacedDiagram& placed : page.diagrams) {
            for (const Mark& mark : placed.diagram.marks)
                text += QString::fromStdString(mark.label);
        }
    }
    restoreCharacters(buffer.buffer(), text);
    return buffer.data().toStdString();
}

QPageSize usualPaper() {
    const QLocale::Territory territory = QLocale::system().territory();
    const bool usesLetter = territory == QLocale::UnitedStates || territory == QLocale::Canada;
    return QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4);
}

}  // namespace gomoku::print
