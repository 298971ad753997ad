#pragma once

#include <map>
#include <optional>
#include <vector>

#include <QString>

#include "core/game/notes.h"
#include "core/rules/board.h"

/// Records and problems on paper, in black and white. Laying out and painting need a
/// QGuiApplication, for fonts, and any thread may do them.
namespace gomoku::print {

struct Diagram {
    Board board{Size{}};
    std::map<Point, int> numbers;
    std::vector<Mark> marks;
};

/// A paragraph of plain text.
struct Note {
    QString lead;  ///< Such as a move's number. It stands out to the left.
    QString text;
};

struct Figure {
    QString heading;
    Diagram diagram;
    std::vector<Note> notes;
};

/// It begins on a new page.
struct Chapter {
    QString title;
    std::vector<Note> introduction;
    std::vector<Figure> figures;
    /// So many to a page, each with a line or two of notes. Otherwise each gets the room that it
    /// needs.
    std::optional<int> figuresPerPage;
    QString remark;  ///< For whoever prints it, and not for the paper.
};

/// What is to be printed, whatever the paper.
using Handout = std::vector<Chapter>;

}  // namespace gomoku::print
