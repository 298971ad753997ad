#include "app/desktop/shell/help_dialog.h"

#include <QScreen>

#include "app/control/play/words.h"
#include "app/desktop/look/form_parts.h"
#include "app/desktop/look/scroller.h"
#include "app/desktop/look/widgets.h"
#include "app/render/diagram.h"

namespace gomoku {
namespace {

constexpr int figureSide = 168;

/// What the figure shows is worked out by the rules themselves, so it cannot disagree with them.
BoardPicture pictureOf(const QString& drawing) {
    const QStringList rows = drawing.split('/');
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    Board board(size);
    std::vector<Point> starred;
    for (const Point point : size.points()) {
        const QChar sign = rows[size.rowFromTop(point)][point.column];
        if (sign == 'X' || sign == 'O')
            board.set(point, sign == 'X' ? Colour::Black : Colour::White);
        if (sign == '*') starred.push_back(point);
    }
    BoardPicture picture = BoardPicture::of(Position({.size = size}, board, Colour::White));
    picture.showsCoordinates = false;
    for (const Point point : starred) {
        if (const auto foul = foulAt(board, point)) {
            picture.foulPoints.push_back(point);
            picture.foulRows = foul->rows;
        } else {
            picture.marks.push_back({point, Mark::Kind::Circle});
        }
    }
    return picture;
}

}  // namespace

HelpDialog::HelpDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("How to play"));
    auto* content = new QWidget;
    page_ = new QVBoxLayout(content);
    page_->setContentsMargins(22, 16, 22, 4);

    addSection(
        tr("Five in a row wins"),
        tr("Black goes first. Take turns to put a stone where two lines cross. The first to make "
           "five in a "
           "row, across, down or on a diagonal, wins. A full board is a draw. Watch for the other "
           "side's "
           "threes and fours."),
        {{"......./.....X./..O.X../..OX.../..XO.../.X..O../.......", tr("Five in a row wins.")},
         {"......./......./......./OXXXX*./..O.O../...O.../.......",
          tr("A four must be blocked at once.")},
         {"......./......./...O.../.*XXX*./..O..../......./.......",
          tr("So must an open three, at either end.")}});
    addSection(
        tr("Renju: fouls for Black"),
        tr("Going first is an advantage, so in Renju Black wins only with exactly five, and may "
           "not "
           "play these three kinds of point. They are marked with a red cross; click one to see "
           "why. "
           "A move that makes five is never a foul, and White has none."),
        {{"......./......./......./..*XX../..X..../..X..../.......", tr("Double three")},
         {"......./......./..*XXXO/..X..../..X..../..X..../..O....", tr("Double four")},
         {"......./......./......./XXX*XX./......./......./.......", tr("Overline: six or more")}});
    QStringList summaries;
    for (const WinRule rule : winRules) {
        summaries << tr("%1: %2", "a rule and its summary")
                         .arg(Words::winRule(rule), Words::winRuleSummary(rule));
    }
    addSection(tr("The rules to choose from"), summaries.join('\n'));
    addSection(
        tr("By keyboard"),
        tr("Type a point such as H8, or move with the arrow keys, and press Enter.\n"
           "In Study, Left and Right step through the moves, Up and Down change the variation, and "
           "Shift with an arrow moves on the board."));

    auto* scroller = new Scroller(*content);
    auto* buttons = makeButtons(*this, QDialogButtonBox::Close);
    buttons->setContentsMargins(22, 0, 22, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 14);
    layout->addWidget(scroller);
    layout->addWidget(buttons);
    resize(QSize(660, 780).boundedTo(screen()->availableSize() * 0.88));
}

void HelpDialog::addSection(const QString& heading, const QString& text,
                            std::initializer_list<Figure> figures) {
    const auto label = [](TextStyle style, const QString& words) {
        QLabel* made = makeLabel(style);
        made->setText(words);
        return made;
    };
    page_->addWidget(label(TextStyle::Heading, heading));
    page_->addWidget(label(TextStyle::Plain, text));
    auto* row = new QGridLayout;
    int column = 0;
    for (const Figure& figure : figures) {
        QImage image =
            diagramImage(pictureOf(figure.rows), qRound(figureSide * devicePixelRatioF()));
        image.setDevicePixelRatio(devicePixelRatioF());
        auto* picture = new QLabel;
        picture->setPixmap(QPixmap::fromImage(image));
        picture->setAccessibleName(figure.caption);
        QLabel* caption = label(TextStyle::Quiet, figure.caption);
        caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        row->addWidget(picture, 0, column, Qt::AlignHCenter);
        row->addWidget(caption, 1, column);
        row->setColumnStretch(column++, 1);
    }
    page_->addLayout(row);
    page_->addSpacing(12);
}

}  // namespace gomoku
