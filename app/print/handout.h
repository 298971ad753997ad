#pragma once

#include <optional>
#include <vector>

#include <QString>

#include "app/render/board_picture.h"

/// Games and problems on paper, in black and white. Printing has three steps:
///
/// 1. `GameChapter` or `ProblemSheet` makes a `Handout`: text and diagrams, for paper of any size.
/// 2. `layOut` breaks the handout into `Pages`, on which every line and diagram has its place.
/// 3. `Pages` paints itself in the preview, on a printer or into a PDF.
///
/// Steps 2 and 3 need a QGuiApplication, for fonts. Any thread may do any step.
namespace gomoku::print {

struct Paragraph {
    QString label;  ///< Printed in bold to the left of the text, such as a move's number.
    QString text;
};

/// A diagram, with a heading above it and notes beside or below it.
struct Figure {
    QString heading;
    BoardPicture diagram;
    std::vector<Paragraph> notes;
};

/// One game, one sheet of problems, or the answers to them. A chapter begins on a new page.
struct Chapter {
    QString title;
    std::vector<Paragraph> introduction;
    std::vector<Figure> figures;
    /// If set, the figures form a grid, and each has room for two lines of notes. Otherwise each
    /// figure gets the room that its notes need.
    std::optional<int> figuresPerPage;
    QString warning;  ///< Shown to the user, and not printed.
};

using Handout = std::vector<Chapter>;

}  // namespace gomoku::print
