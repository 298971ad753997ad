#include <algorithm>

#include "core/engine/searcher.h"

namespace gomoku::engine {
namespace {

/// Whether a four on `cell` prepares another: it adds to a closed three, or to a two that points at
/// a four.
bool preparesFour(const SearchBoard& board, Cell cell) {
    constexpr Window threeEachWay = 0b00'00'01'01'01'00'01'01'01'00'00;
    const Colour mover = board.turn();
    bool prepares = false;
    for (int direction = 0; direction < directionCount && !prepares; ++direction) {
        const LineShape shape = shapeIn(board.baseCode(cell, mover), direction);
        if (isClosedThree(shape)) return true;
        if (!isOpenTwo(shape)) continue;
        board.lines().forEachEmptyNear(cell, direction, threeEachWay,
                                       [&](Cell other, Window /*window*/) {
                                           prepares |= board.threat(other, mover) >= Threat::Four;
                                       });
    }
    return prepares;
}

}  // namespace

/// The score of a VCF for the side to move. Unlike `VcfSearch` it has no table and is incomplete:
/// each four must prepare another, and share a line with the `previous` one.
std::optional<Score> Searcher::quickVcf(int ply, int foursLeft, Cell previous) {
    if (foursLeft == 0) return std::nullopt;
    const Colour mover = board_.turn();
    const Colour other = opponent(mover);
    const bool mayTrap = board_.rules().hasFouls(other) && (board_.has(other, Threat::Foul) ||
                                                            board_.has(other, Threat::DoubleThree));
    const bool mustBlock = board_.has(other, Threat::Five);
    const auto isWorthTrying = [&](Cell four, Threat threat) {
        if (mustBlock) return board_.threat(four, other) == Threat::Five;
        if (threat >= Threat::FourThree) return true;
        if (previous != noCell && !sharesLine(four, previous)) return false;
        return mayTrap || preparesFour(board_, four);
    };

    for (const Threat threat :
         {Threat::OpenFour, Threat::FourThree, Threat::FourPlus, Threat::Four}) {
        if (!board_.has(mover, threat) || (threat == Threat::Four && !mayTrap && !mustBlock))
            continue;
        const CellSet fours = board_.cellsWith(mover, threat);
        for (const Cell four : fours) {
            if (!isWorthTrying(four, threat) || !board_.isLegal(four, mover)) continue;
            play(four);
            const std::optional<Score> win = board_.has(other, Threat::Five)
                                                 ? std::nullopt
                                                 : winAfterBlocks(ply + 1, foursLeft - 1);
            board_.undo();
            if (win) return win;
        }
    }
    return std::nullopt;
}

/// The attacker's score, if every block of the four just played loses to further fours.
std::optional<Score> Searcher::winAfterBlocks(int ply, int foursLeft) {
    const Cell four = board_.recentMove();
    Score slowest = winIn(ply + 2);
    for (const Cell block : Blocks(board_)) {
        play(block);
        const auto quick = quickWin(board_);
        const auto win = quick ? winIn(ply + 1 + quick->plies) : quickVcf(ply + 1, foursLeft, four);
        board_.undo();
        if (!win) return std::nullopt;
        slowest = std::min(slowest, *win);
    }
    return slowest;
}

}  // namespace gomoku::engine
