#include "core/coach/threats.h"

#include <algorithm>

#include "core/engine/tactics.h"
#include "core/engine/vcf_search.h"

namespace gomoku::coach {
namespace {

using engine::Cell;
using engine::SearchBoard;
using engine::Shape;
using engine::Threat;

bool hasOpenThree(const SearchBoard& board, Colour colour) {
    return engine::firstLegal(board, colour, Threat::OpenFour) != engine::noCell;
}

bool isAllFours(SearchBoard board, const std::vector<Point>& line) {
    const Colour attacker = board.turn();
    for (const Point point : line) {
        const Cell cell = engine::toCell(point);
        if (board.turn() == attacker && board.threat(cell, attacker) < Threat::Four) return false;
        board.play(cell);
    }
    return true;
}

/// Whether some move of the attacker's neither blocks a four nor threatens a win by fours.
bool hasQuietMove(SearchBoard board, const std::vector<Point>& line) {
    constexpr std::uint64_t mostSteps = 20'000;
    const Colour attacker = board.turn();
    engine::VcfSearch fours;
    for (const Point point : line) {
        const Cell cell = engine::toCell(point);
        const bool mayBeQuiet = board.turn() == attacker &&
                                board.threat(cell, attacker) < Threat::Four &&
                                !board.has(opponent(attacker), Threat::Five);
        board.play(cell);
        if (!mayBeQuiet) continue;
        const engine::TrialMove pass(board, engine::noCell);
        auto deadline = engine::Deadline::afterSteps(mostSteps, {});
        if (!fours.wins(board, {}, deadline) && fours.wasExhaustive()) return true;
    }
    return false;
}

}  // namespace

Position withStone(Position position, Point point) {
    position.force(Action::place(position.turn(), point));
    return position;
}

Position withTurnPassed(const Position& position) {
    return {position.rules(), position.board(), opponent(position.turn())};
}

WinKind kindOfWin(const Position& position, const std::vector<Point>& line) {
    SearchBoard board(position);
    const Cell first = engine::toCell(line.front());
    const Threat threat = board.threat(first, position.turn());
    if (threat == Threat::Five) return WinKind::Five;
    if (threat == Threat::OpenFour) {
        const bool isOneRow =
            engine::strongestIn(board.shapeCode(first, position.turn())) == Shape::OpenFour;
        return isOneRow ? WinKind::OpenFour : WinKind::DoubleFour;
    }
    if (threat >= Threat::Four) {
        const engine::TrialMove four(board, first);
        if (engine::Blocks(board).isEmpty()) return WinKind::FoulTrap;
    }
    if (threat == Threat::FourThree) return WinKind::FourThree;
    if (threat == Threat::DoubleThree && !position.rules().hasFouls(position.turn()))
        return WinKind::DoubleThree;
    if (isAllFours(board, line)) return WinKind::Fours;
    return hasQuietMove(board, line) ? WinKind::QuietMove : WinKind::Threats;
}

std::optional<ForcedWin> findWin(engine::Solver& solver, const Position& position,
                                 std::chrono::milliseconds time, const std::stop_token& stop) {
    engine::Solution solution = solver.solve(position, engine::SolveMode::Vct, time, stop);
    if (solution.result != engine::Solution::Result::Win) return std::nullopt;
    return ForcedWin{kindOfWin(position, solution.line), std::move(solution.line)};
}

std::vector<Row> threateningRows(const Position& position, Colour colour) {
    const SearchBoard board(position);
    std::vector<Row> rows;
    for (const Threat threat : {Threat::Five, Threat::OpenFour}) {
        for (const Cell cell : board.cellsWith(colour, threat)) {
            for (int direction = 0; direction < engine::directionCount; ++direction) {
                const Shape shape = board.shape(cell, colour, direction);
                if ((shape != Shape::Five && shape != Shape::OpenFour) ||
                    !board.isLegal(cell, colour))
                    continue;
                Row row = runThrough(position.board(), engine::toPoint(cell), lineSteps[direction],
                                     colour)
                              .stones();
                std::erase(row, engine::toPoint(cell));
                if (row.size() >= 3 && std::ranges::count(rows, row) == 0)
                    rows.push_back(std::move(row));
            }
        }
    }
    return rows;
}

Purpose purposeOf(const Position& position, Point point, std::chrono::milliseconds time,
                  const std::stop_token& stop) {
    const engine::Solution loss =
        engine::Solver().proveLoss(withStone(position, point), time, stop);
    return purposeOf(position, point, loss.result == engine::Solution::Result::Win);
}

Purpose purposeOf(const Position& position, Point point, bool wins) {
    const Colour other = opponent(position.turn());
    const SearchBoard before(position);
    const Threat made = before.threat(engine::toCell(point), position.turn());
    if (made == Threat::Five) return Purpose::MakesFive;
    if (before.has(other, Threat::Five)) return Purpose::BlocksFour;
    if (wins) return Purpose::StartsWin;
    const Position next = withStone(position, point);
    if (hasOpenThree(before, other) && !hasOpenThree(SearchBoard(next), other))
        return Purpose::BlocksThree;
    if (made >= Threat::Four) return Purpose::MakesFour;
    return made >= Threat::Three ? Purpose::MakesThree : Purpose::Builds;
}

}  // namespace gomoku::coach
