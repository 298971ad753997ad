#include "core/engine/tactics.h"

namespace gomoku::engine {
namespace {

/// Calls `visit(offset)` for each empty cell of `window`, other than the middle, up to `reach`
/// away.
template <typename Visit>
void forEachEmpty(Window window, int reach, Visit visit) {
    for (int offset = -reach; offset <= reach; ++offset) {
        if (offset != 0 && contentAt(window, offset) == Empty) visit(offset);
    }
}

/// The cells where a defending stone leaves `attacker` less than `threat` on `cell`.
CellSet spoilers(const SearchBoard& board, Cell cell, Colour attacker, Threat threat) {
    const LineShape weakest = threat == Threat::FourThree ? LineShape::OpenThree : LineShape::Four;
    CellSet cells;
    cells.add(cell);
    for (int direction = 0; direction < directionCount; ++direction) {
        if (shapeIn(board.baseCode(cell, attacker), direction) < weakest) continue;
        const Window window = board.window(cell, direction);
        forEachEmpty(window, windowReach, [&](int offset) {
            const Window defended = withStone(window, offset, opponent(attacker));
            if (board.threatWith(cell, attacker, direction, defended).threat < threat) {
                cells.add(cell + offset * cellStep(direction));
            }
        });
    }
    return cells;
}

std::optional<CellSet> defencesAgainstOpenThree(const SearchBoard& board) {
    const Colour attacker = opponent(board.turn());
    std::optional<CellSet> defences;
    for (const Cell cell : board.cellsWith(attacker, Threat::OpenFour)) {
        if (!board.isLegal(cell, attacker)) continue;
        const CellSet cells = spoilers(board, cell, attacker, Threat::OpenFour);
        defences = defences ? *defences & cells : cells;
    }
    return defences;
}

/// The moves that stop a four-three on `cell`. Nothing unless that four-three would really win.
std::optional<CellSet> defencesAgainstFourThree(SearchBoard& board, Cell cell) {
    const Colour defender = board.turn();
    const Colour attacker = opponent(defender);
    if (!board.isLegal(cell, attacker) || board.looksLikeFoul(cell, attacker)) return std::nullopt;
    CellSet defences = spoilers(board, cell, attacker, Threat::FourThree);

    const TrialMove pass(board, noCell);
    const TrialMove four(board, cell);
    const Blocks blocks(board);
    if (blocks.isEmpty()) return std::nullopt;
    const TrialMove block(board, *blocks.begin());
    if (board.facesFour() || !hasOpenThree(board, attacker)) return std::nullopt;
    // A stone that turns the forced block into a four defends too.
    return defences | board.fourMoves(defender) | board.cellsWith(defender, Threat::Foul);
}

}  // namespace

Cell firstLegal(const SearchBoard& board, const CellSet& cells, Colour colour) {
    for (const Cell cell : cells) {
        if (board.isLegal(cell, colour)) return cell;
    }
    return noCell;
}

Blocks::Blocks(const SearchBoard& board) {
    const Colour attacker = opponent(board.turn());
    const CellSet& fives = board.cellsWith(attacker, Threat::Five);
    if (!board.rules().fivesCanBeShut()) {
        if (board.count(attacker, Threat::Five) == 1 &&
            board.isLegal(fives.first(), board.turn())) {
            cells_[count_++] = fives.first();
        }
        return;
    }
    CellSet cells = board.emptyCells();
    for (const Cell five : fives) cells &= spoilers(board, five, attacker, Threat::Five);
    for (const Cell cell : cells) cells_.at(count_++) = cell;
}

std::optional<QuickWin> quickWin(const SearchBoard& board) {
    const Colour mover = board.turn();
    const Colour other = opponent(mover);
    if (board.has(mover, Threat::Five)) return QuickWin{board.fivePoint(mover), 1};
    if (board.has(other, Threat::Five)) return std::nullopt;
    if (const Cell cell = firstLegal(board, mover, Threat::OpenFour); cell != noCell)
        return QuickWin{cell, 3};

    // Black's threes may be false, and a side with a four to play can interrupt: the search decides
    // those.
    if (board.rules().hasFouls(mover)) return std::nullopt;
    for (const Threat threat : {Threat::FourThree, Threat::DoubleThree}) {
        if (board.has(mover, threat) && !board.hasFourMove(other)) {
            return QuickWin{board.cellsWith(mover, threat).first(), 5};
        }
    }
    return std::nullopt;
}

CellSet cellsOnLines(const SearchBoard& board, Cell cell, int reach) {
    CellSet cells;
    for (int direction = 0; direction < directionCount; ++direction) {
        forEachEmpty(board.window(cell, direction), reach,
                     [&](int offset) { cells.add(cell + offset * cellStep(direction)); });
    }
    return cells;
}

Candidates candidateMoves(SearchBoard& board) {
    const Colour mover = board.turn();
    const Colour other = opponent(mover);
    if (board.has(other, Threat::OpenFour)) {
        if (const auto defences = defencesAgainstOpenThree(board)) {
            return {*defences | board.fourMoves(mover), Pressure::OpenThree};
        }
    }
    if (board.has(other, Threat::FourThree) && !board.rules().fivesCanBeShut()) {
        const Cell cell = board.cellsWith(other, Threat::FourThree).first();
        if (const auto defences = defencesAgainstFourThree(board, cell)) {
            return {*defences | board.fourMoves(mover), Pressure::FourThree};
        }
    }
    const CellSet near = board.cellsNearStones();
    return {near.isEmpty() ? board.emptyCells() : near, Pressure::Free};
}

bool hasRoomForFive(const SearchBoard& board) {
    for (const Cell cell : board.emptyCells()) {
        for (const Colour colour : colours) {
            if (strongestIn(board.shapeCode(cell, colour)) != LineShape::Dead) return true;
        }
    }
    return false;
}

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
        if (strongestIn(board.baseCode(cell, mover)) >= LineShape::OpenTwo) cells.add(cell);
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
