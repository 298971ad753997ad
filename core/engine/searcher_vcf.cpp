#include <algorithm>

#include "core/engine/foul_traps.h"
#include "core/engine/searcher.h"

namespace gomoku::engine {
namespace {

// After a three that aims at a foul: how many more fours the attacker and the defender may play.
constexpr int foursAfterThree = 2;
constexpr int counterFoursAfterThree = 2;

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
/// each four must prepare another, and share a line with the `previous` one. In Renju it also finds
/// White's short traps.
std::optional<Score> Searcher::quickVcf(int ply, int foursLeft, Cell previous) {
    if (foursLeft == 0) return std::nullopt;
    const Colour mover = board_.turn();
    const Colour other = opponent(mover);
    const bool hasFoul = hasFoulToAimAt(board_);
    const bool mustBlock = board_.has(other, Threat::Five);
    const bool seeksBait = !hasFoul && !mustBlock && previous == noCell;
    const Cell bait = seeksBait ? blockThatMakesFoul(board_) : noCell;
    const auto isWorthTrying = [&](Cell four, Threat threat) {
        if (mustBlock) return board_.threat(four, other) == Threat::Five;
        if (threat >= Threat::FourThree) return true;
        if (bait != noCell && four != bait && sharesLine(four, bait)) return true;
        if (previous != noCell && !sharesLine(four, previous)) return false;
        return hasFoul || (threat > Threat::Four && preparesFour(board_, four));
    };
    const bool triesBareFours = hasFoul || bait != noCell || mustBlock;

    for (const Threat threat :
         {Threat::OpenFour, Threat::FourThree, Threat::FourPlus, Threat::Four}) {
        if (!board_.has(mover, threat) || (threat == Threat::Four && !triesBareFours)) continue;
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
    return hasFoul && !mustBlock && foursLeft > 1 ? winByTrap(ply, foursLeft - 1) : std::nullopt;
}

/// White's score, if an open three that aims at a foul wins. With `blockThatMakesFoul`, this gains
/// 29 +- 15 Elo in Renju.
std::optional<Score> Searcher::winByTrap(int ply, int foursLeft) {
    for (const Cell three : threesAimedAtFouls(board_)) {
        play(three);
        const auto win =
            winAfterDefences(ply + 1, std::min(foursLeft, foursAfterThree), counterFoursAfterThree);
        board_.undo();
        if (win) return win;
    }
    return std::nullopt;
}

/// The attacker's score, if every defence against its open three loses to fours.
std::optional<Score> Searcher::winAfterDefences(int ply, int foursLeft, int counterFoursLeft) {
    if (quickWin(board_)) return std::nullopt;
    if (board_.facesFour()) return winAfterBlocks(ply, foursLeft);
    const Candidates defences = candidateMoves(board_);
    if (defences.pressure != Pressure::OpenThree) return std::nullopt;

    const Colour defender = board_.turn();
    Score slowest = winIn(ply + 4);
    // A block is likelier to hold than a four, and quicker to try.
    for (const bool wantsFours : {false, true}) {
        for (const Cell defence : defences.cells) {
            const bool isFour = board_.threat(defence, defender) >= Threat::Four;
            if (isFour != wantsFours || !board_.isLegal(defence, defender)) continue;
            if (isFour && counterFoursLeft == 0) return std::nullopt;
            play(defence);
            const auto win = isFour ? winAfterCounterFour(ply + 1, foursLeft, counterFoursLeft - 1)
                                    : winByFours(ply + 1, foursLeft, noCell);
            board_.undo();
            if (!win) return std::nullopt;
            slowest = std::min(slowest, *win);
        }
    }
    return slowest;
}

/// The attacker blocks the defender's four, and its own three must still win.
std::optional<Score> Searcher::winAfterCounterFour(int ply, int foursLeft, int counterFoursLeft) {
    const Blocks blocks(board_);
    if (blocks.isEmpty()) return std::nullopt;
    play(*blocks.begin());
    const auto win = winAfterDefences(ply + 1, foursLeft, counterFoursLeft);
    board_.undo();
    return win;
}

/// As `quickVcf`, in a position that may be won already.
std::optional<Score> Searcher::winByFours(int ply, int foursLeft, Cell previous) {
    const auto quick = quickWin(board_);
    return quick ? winIn(ply + quick->plies) : quickVcf(ply, foursLeft, previous);
}

/// The attacker's score, if every block of the four just played loses to further fours.
std::optional<Score> Searcher::winAfterBlocks(int ply, int foursLeft) {
    const Cell four = board_.recentMove();
    Score slowest = winIn(ply + 2);
    for (const Cell block : Blocks(board_)) {
        play(block);
        const auto win = winByFours(ply + 1, foursLeft, four);
        board_.undo();
        if (!win) return std::nullopt;
        slowest = std::min(slowest, *win);
    }
    return slowest;
}

}  // namespace gomoku::engine
