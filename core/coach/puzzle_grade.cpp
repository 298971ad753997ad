#include "core/coach/puzzle_grade.h"

#include <algorithm>

#include "core/engine/tactics.h"

namespace gomoku::coach {
namespace {

/// Whether `line` ends with a single four that the defender may not block.
bool endsInFoulTrap(Position position, const std::vector<Point>& line) {
    for (std::size_t index = 0; index + 1 < line.size(); ++index)
        position = withStone(position, line[index]);
    return kindOfWin(position, {line.back()}) == WinKind::FoulTrap;
}

bool isByFours(const Position& position, const std::vector<Point>& line) {
    engine::SearchBoard board(position);
    for (const Point point : line) {
        const bool isFour =
            board.threat(engine::toCell(point), board.turn()) >= engine::Threat::Four;
        if (board.turn() == position.turn() && !isFour) return false;
        board.play(engine::toCell(point));
    }
    return true;
}

}  // namespace

int effortOf(const Position& position, const std::vector<Point>& line) {
    using engine::Threat;
    engine::SearchBoard board(position);
    int effort = 0;
    for (const Point point : line) {
        const Threat threat = board.threat(engine::toCell(point), board.turn());
        const bool mustBlock = board.has(opponent(board.turn()), Threat::Five);
        if (board.turn() == position.turn() && threat != Threat::Five) {
            const int ofThree = threat >= Threat::Three ? 3 : 6;
            effort += threat >= Threat::Four || mustBlock ? 2 : ofThree;
        }
        board.play(engine::toCell(point));
    }
    return effort;
}

int difficultyOfEffort(int effort) {
    constexpr std::array<int, hardestPuzzle - 1> mostEffort{5, 8, 12, 17};
    return 1 + static_cast<int>(std::ranges::lower_bound(mostEffort, effort) - mostEffort.begin());
}

Motif motifOfWin(const Position& position, const std::vector<Point>& line) {
    const engine::SearchBoard board(position);
    const WinKind kind = kindOfWin(position, line);
    if (kind == WinKind::Five || kind == WinKind::OpenFour) return Motif::OpenFour;
    if (kind == WinKind::DoubleFour) return Motif::DoubleFour;
    if (endsInFoulTrap(position, line)) return Motif::FoulTrap;
    if (engine::firstLegal(board, opponent(board.turn()), engine::Threat::OpenFour) !=
        engine::noCell)
        return Motif::CounterAttack;
    // A double threat that needs several moves more is only the start of an attack.
    const bool isAtOnce = line.size() <= 3;
    if (kind == WinKind::FourThree && isAtOnce) return Motif::FourThree;
    if (kind == WinKind::DoubleThree && isAtOnce) return Motif::DoubleThree;
    if (board.threat(engine::toCell(line.front()), board.turn()) < engine::Threat::Three)
        return Motif::QuietMove;
    return isByFours(position, line) ? Motif::Fours : Motif::Threats;
}

void grade(Puzzle& puzzle, int effort) {
    constexpr int lowest = 300;
    constexpr int highest = 2400;
    constexpr int perEffort = 70;
    constexpr int perStone = 8;
    puzzle.difficulty = difficultyOfEffort(effort);
    puzzle.rating = std::min(
        highest, lowest + perEffort * effort + perStone * puzzle.position.board().stoneCount());
}

}  // namespace gomoku::coach
