#include "core/engine/foul_traps.h"

namespace gomoku::engine {
namespace {

/// The empty cells that can be part of one five with the middle of a window.
constexpr Window withinFive = Lines::reachOf(WinRule::Freestyle);

/// Whether a black stone on `block`, which lies in `direction` from `cell`, makes `cell` a foul.
bool makesFoul(const SearchBoard& board, Cell block, int direction, Cell cell) {
    const int offset = (block - cell) / cellStep(direction);
    const Window window = withStone(board.window(cell, direction), offset, Colour::Black);
    return board.threatWith(cell, Colour::Black, direction, window).looksLikeFoul;
}

}  // namespace

bool hasFoulToAimAt(const SearchBoard& board) {
    return board.rules().hasFouls(opponent(board.turn())) &&
           (board.has(Colour::Black, Threat::Foul) ||
            board.has(Colour::Black, Threat::DoubleThree));
}

CellSet threesAimedAtFouls(const SearchBoard& board) {
    const auto makesThree = [&](Cell cell, int direction) {
        return isOpenThree(shapeIn(board.baseCode(cell, Colour::White), direction));
    };
    CellSet threes;
    for (const Cell foul : board.cellsWith(Colour::Black, Threat::Foul) |
                               board.cellsWith(Colour::Black, Threat::DoubleThree)) {
        for (int direction = 0; direction < directionCount; ++direction) {
            if (!makesThree(foul, direction)) continue;
            board.lines().forEachEmptyNear(
                foul, direction, withinFive, [&](Cell cell, Window /*window*/) {
                    const bool isFour = board.threat(cell, Colour::White) >= Threat::Four;
                    if (cell != foul && !isFour && makesThree(cell, direction)) threes.add(cell);
                });
        }
    }
    return threes;
}

Cell blockThatMakesFoul(const SearchBoard& board) {
    if (!board.rules().hasFouls(opponent(board.turn())) || !board.hasFourMove(Colour::White))
        return noCell;
    // A point that is one stone short of a foul already makes a three or a four.
    for (const Cell cell :
         board.cellsWith(Colour::Black, Threat::Three) | board.fourMoves(Colour::Black)) {
        if (strongestIn(board.baseCode(cell, Colour::White)) < LineShape::OpenThree) continue;
        Cell found = noCell;
        for (int direction = 0; direction < directionCount; ++direction) {
            board.lines().forEachEmptyNear(
                cell, direction, withinFive, [&](Cell block, Window /*window*/) {
                    // The two points that complete a row of three are each a four, and each other's
                    // block.
                    const bool canBeForced = board.threat(block, Colour::White) >= Threat::Four;
                    if (block != cell && canBeForced && makesFoul(board, block, direction, cell))
                        found = block;
                });
        }
        if (found != noCell) return found;
    }
    return noCell;
}

}  // namespace gomoku::engine
