#pragma once

#include <QCoreApplication>

#include "app/render/board_picture.h"

namespace gomoku {

class BoardView;

/// Shows boards to screen readers: each point is a button, named for what stands on it.
struct BoardAccessibility {
    Q_DECLARE_TR_FUNCTIONS(BoardAccessibility)

public:
    /// Registers the accessible interface for every `BoardView`. Calling it again does nothing.
    static void install();

    static void announce(BoardView& view, const QString& text);
    static void announceCursor(BoardView& view, Point point);

    /// A point's place among the board's children, in reading order.
    [[nodiscard]] static int indexOf(Point point, Size size);
    [[nodiscard]] static QString describe(Point point, const BoardPicture& picture);
};

}  // namespace gomoku
