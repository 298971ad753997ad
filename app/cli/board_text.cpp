#include "app/cli/board_text.h"

namespace gomoku::cli {

QString boardText(const Position& position) {
    const Size size = position.rules().size;
    const bool showsFouls = !position.isOver() && position.rules().hasFouls(position.turn());
    QString letters = "  ";
    for (int column = 0; column < size.columns; ++column)
        letters += ' ' + QString(QChar('A' + column));

    QString text = letters + '\n';
    for (int row = size.rows - 1; row >= 0; --row) {
        QString line(2 * size.columns + 1, ' ');
        for (int column = 0; column < size.columns; ++column) {
            const Point point{column, row};
            QChar& sign = line[2 * column + 1];
            if (const auto stone = position.board().at(point)) {
                sign = stone == Colour::Black ? 'X' : 'O';
            } else {
                sign = showsFouls && foulAt(position.board(), point) ? '*' : '.';
            }
            if (point == position.lastStone())
                line.replace(2 * column, 3, '(' + QString(sign) + ')');
        }
        text += QString("%1%2%3\n").arg(row + 1, 2).arg(line).arg(row + 1);
    }
    return text + letters;
}

}  // namespace gomoku::cli
