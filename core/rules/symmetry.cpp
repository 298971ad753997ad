#include "core/rules/symmetry.h"

namespace gomoku {

Size Symmetry::apply(Size size) const {
    return quarterTurns % 2 == 0 ? size : Size{size.rows, size.columns};
}

Point Symmetry::apply(Point point, Size size) const {
    if (flipped) point.column = size.columns - 1 - point.column;
    for (int turn = 0; turn < quarterTurns; ++turn) {
        point = {point.row, size.columns - 1 - point.column};
        size = {size.rows, size.columns};
    }
    return point;
}

Symmetry Symmetry::inverse() const {
    return flipped ? *this : Symmetry{false, (4 - quarterTurns) % 4};
}

Symmetry Symmetry::thenTurned() const {
    return {flipped, (quarterTurns + 1) % 4};
}

Symmetry Symmetry::thenFlipped() const {
    return {!flipped, (4 - quarterTurns) % 4};
}

}  // namespace gomoku
