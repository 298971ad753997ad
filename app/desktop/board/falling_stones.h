#pragma once

#include <chrono>
#include <vector>

#include <QObject>
#include <QTimer>

#include "app/render/board_painter.h"

namespace gomoku {

/// The stones that are in the game already, but are still shown on their way to the board.
class FallingStones : public QObject {
    Q_OBJECT

public:
    FallingStones();

    void drop(BoardPicture::Stone stone, std::chrono::milliseconds delay);

    /// Forgets those that are not on `board`.
    void keepOnly(const Board& board);

    /// `picture` without these stones, and without the signs that wait for them.
    [[nodiscard]] BoardPicture settledPartOf(BoardPicture picture) const;
    void paint(BoardPainter& painter) const;

signals:
    void moved(gomoku::Point point);
    void allLanded();

private:
    struct Fall {
        BoardPicture::Stone stone;
        std::chrono::steady_clock::time_point start;
    };

    void advance();

    std::vector<Fall> falls_;
    QTimer frameTimer_;
};

}  // namespace gomoku
