#include "app/print/page_layout.h"

#include <algorithm>
#include <cmath>

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextLayout>

namespace gomoku::print {
namespace {

constexpr double pageMargin = 15 * millimetre;
constexpr double gap = 6 * millimetre;
constexpr double roomForLead = 8 * millimetre;
constexpr double shareOfLoneDiagram = 0.72;
constexpr int noteLinesInGrid = 2;

double widthOf(const QString& text, TypeStyle style) {
    return QFontMetricsF(fontOf(style)).horizontalAdvance(text);
}

QString shortened(const QString& text, TypeStyle style, double width) {
    return QFontMetricsF(fontOf(style)).elidedText(text, Qt::ElideRight, width);
}

/// Gives out a text a line at a time, each to a width of its own.
class LineBreaker {
public:
    LineBreaker(QString text, TypeStyle style) {
        text.replace(QRegularExpression(R"(\r\n?|\n)"), QChar(QChar::LineSeparator));
        text.replace(QRegularExpression(R"(\p{Cc})"), " ");
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        layout_.setText(text);
        layout_.setFont(fontOf(style));
        layout_.setTextOption(option);
        layout_.setCacheEnabled(true);
        layout_.beginLayout();
    }
    LineBreaker(const LineBreaker&) = delete;
    LineBreaker& operator=(const LineBreaker&) = delete;
    ~LineBreaker() { layout_.endLayout(); }

    [[nodiscard]] bool isDone() const { return taken_ >= layout_.text().size(); }
    [[nodiscard]] QString rest() const { return layout_.text().mid(taken_).simplified(); }

    /// @pre `!isDone()`
    QString next(double width) {
        QTextLine line = layout_.createLine();
        line.setLineWidth(width);
        taken_ = line.textStart() + line.textLength();
        return layout_.text().mid(line.textStart(), line.textLength()).remove(QChar::LineSeparator);
    }

private:
    QTextLayout layout_;
    qsizetype taken_ = 0;
};

class Typesetter {
public:
    Typesetter(Pages& result, std::stop_token stop)
        : pages_(result.pages),
          stop_(std::move(stop)),
          frame_(QRectF({}, result.size())
                     .adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin - gap / 2)) {}

    void add(const Chapter& chapter) {
        const std::size_t firstPage = pages_.size();
        beginPage();
        flow({.text = chapter.title}, TypeStyle::Title);
        for (const Note& note : chapter.introduction) flow(note, TypeStyle::Body);
        y_ += gap / 2;
        chapter.figuresPerPage ? addGrid(chapter.figures, *chapter.figuresPerPage)
                               : addFigures(chapter.figures);
        const QString footer = shortened(chapter.title, TypeStyle::Small, 0.8 * frame_.width());
        for (std::size_t index = firstPage + 1; index < pages_.size(); ++index)
            pages_[index].lines.push_back(
                {{frame_.left(), footerBaseline()}, footer, TypeStyle::Small});
    }

    void numberPages() {
        for (std::size_t index = 0; index < pages_.size() && pages_.size() > 1; ++index) {
            const QString text = QString("%1 / %2").arg(index + 1).arg(pages_.size());
            const QPointF baseline(frame_.right() - widthOf(text, TypeStyle::Small),
                                   footerBaseline());
            pages_[index].lines.push_back({baseline, text, TypeStyle::Small});
        }
    }

private:
    [[nodiscard]] double footerBaseline() const { return frame_.bottom() + gap; }

    void beginPage() {
        pages_.emplace_back();
        y_ = frame_.top();
        taken_ = {};
    }

    void makeRoom(double height) {
        if (y_ + height > frame_.bottom()) beginPage();
    }

    void write(QPointF topLeft, const QString& text, TypeStyle style) {
        pages_.back().lines.push_back(
            {topLeft + QPointF(0, 0.72 * lineHeightOf(style)), text, style});
    }

    /// Down the page and on to the next, to the right of any diagram that is in the way.
    void flow(const Note& note, TypeStyle style, double indent = 0) {
        QString lead = note.lead;
        for (LineBreaker lines(note.text, style); !lines.isDone() && !stop_.stop_requested();) {
            makeRoom(lineHeightOf(style));
            const double left = y_ < taken_.bottom() ? taken_.right() + gap : frame_.left();
            if (!lead.isEmpty()) write({left, y_}, std::exchange(lead, {}), TypeStyle::Heading);
            write({left + indent, y_}, lines.next(frame_.right() - left - indent), style);
            y_ += lineHeightOf(style);
        }
        y_ += lineHeightOf(style) / 4;
    }

    /// Gives the room that the heading and the diagram take.
    QRectF place(const Figure& figure, QPointF topLeft, double side, double headingWidth) {
        const double headingHeight = lineHeightOf(TypeStyle::Heading);
        write(topLeft, shortened(figure.heading, TypeStyle::Heading, headingWidth),
              TypeStyle::Heading);
        pages_.back().diagrams.push_back(
            {{topLeft + QPointF(0, headingHeight), QSizeF(side, side)}, figure.diagram});
        return {topLeft, QSizeF(side, side + headingHeight)};
    }

    void addLoneFigure(const Figure& figure) {
        const double side = shareOfLoneDiagram * frame_.width();
        makeRoom(side + lineHeightOf(TypeStyle::Heading));
        y_ = place(figure, {frame_.center().x() - side / 2, y_}, side, side).bottom() + gap / 2;
        for (const Note& note : figure.notes) flow(note, TypeStyle::Body, roomForLead);
    }

    /// Notes stand beside their diagram, and two diagrams without any share a row.
    void addFigures(const std::vector<Figure>& figures) {
        if (figures.size() == 1) {
            addLoneFigure(figures.front());
            return;
        }
        const double headingHeight = lineHeightOf(TypeStyle::Heading);
        const double column = (frame_.width() - gap) / 2;
        // Three rows fill the first page, unless that would make them small.
        const double room = std::max(frame_.bottom() - y_, 0.85 * frame_.height());
        const double side = std::min(column, std::floor((room - 2 * gap) / 3 - headingHeight));
        for (auto figure = figures.begin(); figure != figures.end(); ++figure) {
            makeRoom(side + headingHeight);
            const bool sharesRow =
                figure->notes.empty() && figure + 1 != figures.end() && figure[1].notes.empty();
            taken_ = place(*figure, {frame_.left(), y_}, side, sharesRow ? column : frame_.width());
            if (sharesRow) {
                ++figure;
                place(*figure, {frame_.right() - column, y_}, side, column);
            }
            y_ += headingHeight;
            for (const Note& note : figure->notes) flow(note, TypeStyle::Body, roomForLead);
            y_ = std::max(y_, taken_.bottom()) + gap;
        }
    }

    void addGrid(const std::vector<Figure>& figures, int perPage) {
        const auto hasNotes = [](const Figure& figure) { return !figure.notes.empty(); };
        const double notesHeight = std::ranges::any_of(figures, hasNotes)
                                       ? noteLinesInGrid * lineHeightOf(TypeStyle::Small)
                                       : 0;
        const QSizeF room(frame_.width() + gap, frame_.bottom() - y_ + gap / 2);
        const auto cellOf = [&](int columns) {
            return QSizeF(room.width() / columns, room.height() * columns / perPage);
        };
        const auto sideOf = [&](int columns) {
            const double height =
                cellOf(columns).height() - lineHeightOf(TypeStyle::Heading) - notesHeight - gap / 2;
            return std::min(cellOf(columns).width() - gap, height);
        };
        int columns = 1;
        for (int other = 2; other <= perPage; ++other) {
            if (perPage % other == 0 && sideOf(other) > sideOf(columns)) columns = other;
        }

        const QSizeF cell = cellOf(columns);
        const double side = sideOf(columns);
        const double inset = (cell.width() - gap - side) / 2;
        for (int index = 0; index < std::ssize(figures); ++index) {
            const int slot = index % perPage;
            const int row = slot / columns;
            if (index > 0 && slot == 0) beginPage();
            const QPointF topLeft(frame_.left() + slot % columns * cell.width() + inset,
                                  y_ + row * cell.height());
            const QRectF area = place(figures[index], topLeft, side, side + inset + gap / 2);
            if (hasNotes(figures[index])) writeUnder(area, figures[index].notes.front().text);
        }
    }

    void writeUnder(const QRectF& area, const QString& text) {
        LineBreaker lines(text, TypeStyle::Small);
        for (int line = 0; line < noteLinesInGrid && !lines.isDone(); ++line) {
            const bool isLast = line + 1 == noteLinesInGrid;
            write(area.bottomLeft() + QPointF(0, line * lineHeightOf(TypeStyle::Small)),
                  isLast ? shortened(lines.rest(), TypeStyle::Small, area.width())
                         : lines.next(area.width()),
                  TypeStyle::Small);
        }
    }

    std::vector<Page>& pages_;
    std::stop_token stop_;
    QRectF frame_;
    double y_ = 0;
    QRectF taken_;  ///< By the diagram that text flows round.
};

}  // namespace

Pages layOut(const Handout& handout, const QPageSize& paper, const std::stop_token& stop) {
    Pages result{handout.front().title, paper};
    Typesetter typesetter(result, stop);
    for (const Chapter& chapter : handout) typesetter.add(chapter);
    typesetter.numberPages();
    return result;
}

}  // namespace gomoku::print
