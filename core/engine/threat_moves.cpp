#include "core/engine/threat_moves.h"

namespace gomoku::engine {

bool hasFoursToPrepare(const SearchBoard& board) {
    return board.hasFourMove(board.turn()) || board.has(board.turn(), Threat::Foul);
}

CellSet shapeMakingMoves(const SearchBoard& board) {
    const Colour mover = board.turn();
    CellSet cells = board.fourMoves(mover);
    for (const Threat threat : {Threat::Prepare, Threat::Three, Threat::DoubleThree}) {
        cells |= board.cellsWith(mover, threat);
    }
    if (!hasFoursToPrepare(board)) return cells;
    for (const Cell cell : board.cellsNearStones()) {
        if (strongestIn(board.plainCode(cell, mover)) >= Shape::OpenTwo) cells.add(cell);
    }
    return cells;
}

CellSet cellsThatMayStop(SearchBoard& board, const std::vector<Cell>& line) {
    // Caro's fives are shut from a distance, and its lines branch.
    if (board.rules().fivesCanBeShut()) return board.emptyCells();
    const Colour mover = board.turn();
    const Colour other = opponent(mover);
    // A stone that would make one of the forced blocks a four spoils the line too.
    const auto counterFours = [&] {
        return board.fourMoves(mover) | board.cellsWith(mover, Threat::Foul);
    };

    CellSet cells = counterFours();
    bool dependsOnFouls = false;
    board.play(noCell);
    for (const Cell move : line) {
        const bool isAttack = board.turn() == other;
        dependsOnFouls = dependsOnFouls || board.looksLikeFoul(move, board.turn());
        cells.add(move);
        board.play(move);
        if (!isAttack) cells |= counterFours();
    }
    cells |= board.cellsWith(other, Threat::Five);
    dependsOnFouls = dependsOnFouls || board.count(other, Threat::Five) == 1;
    for (std::size_t count = 0; count <= line.size(); ++count) board.undo();

    // Whether a three is real can turn on a stone anywhere.
    return dependsOnFouls ? board.emptyCells() : cells & board.emptyCells();
}

}  // namespace gomoku::engine
