#pragma once

#include <map>
#include <optional>
#include <vector>

#include <QColor>

#include "app/render/board_picture.h"

namespace gomoku {

/// All that a picture shows over one point, and none of it reaches further than the next.
struct PointSigns {
    struct Ghost {
        Colour colour = Colour::Black;
        int number = 0;

        friend bool operator==(const Ghost&, const Ghost&) = default;
    };

    std::optional<Colour> stone;  ///< That the signs lie on, which decides their ink.
    std::optional<int> number;
    std::vector<Mark> marks;
    std::optional<BoardPicture::NextMove> nextMove;
    std::optional<BoardPicture::Badge> badge;
    std::optional<Ghost> ghost;
    bool isLastStone = false;
    bool isFoulPoint = false;
    bool isHint = false;
    bool isBadMove = false;

    friend bool operator==(const PointSigns&, const PointSigns&) = default;
};

/// Only the points that have any.
[[nodiscard]] std::map<Point, PointSigns> pointSignsOf(const BoardPicture& picture);

/// Stones that are ringed and joined: a five, a foul or a threat.
struct RowSign {
    Row row;
    QColor ink;

    friend bool operator==(const RowSign&, const RowSign&) = default;
};

[[nodiscard]] std::vector<RowSign> rowSignsOf(const BoardPicture& picture);

}  // namespace gomoku
