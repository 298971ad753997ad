#include "core/coach/defences.h"

#include "core/engine/tactics.h"

namespace gomoku::coach {
namespace {

using Result = engine::Solution::Result;

constexpr int timesLongerForThreat = 8;

/// Whether the other side wins after a stone on `point`.
Result attackAfter(engine::Solver& solver, const Position& position, Point point,
                   std::chrono::milliseconds time, const std::stop_token& stop) {
    Position next = withStone(position, point);
    const Result result = solver.decide(next, time, stop);
    if (result == Result::Win || next.isOver()) return result;
    const engine::SearchBoard board(next);
    if (!board.has(position.turn(), engine::Threat::Five)) return result;
    for (const engine::Cell block : engine::Blocks(board)) {
        const Position blocked = withTurnPassed(withStone(next, engine::toPoint(block)));
        if (solver.decide(blocked, time, stop) == Result::Win) return Result::Win;
    }
    return result;
}

}  // namespace

Defences findDefences(const Position& position, std::chrono::milliseconds time,
                      const std::stop_token& stop, const Progress& progress) {
    engine::Solver solver;
    Defences defences{findWin(solver, withTurnPassed(position), timesLongerForThreat * time, stop)};
    if (!defences.threat) return defences;
    const Position free(position.rules(), position.board(), position.turn());
    const std::vector<Point> points = position.rules().size.points();
    for (std::size_t index = 0; index < points.size() && !stop.stop_requested(); ++index) {
        const Point point = points[index];
        if (!free.board().isEmpty(point) ||
            (free.rules().hasFouls(free.turn()) && foulAt(free.board(), point)))
            continue;
        const Result result = attackAfter(solver, free, point, time, stop);
        if (result != Result::Win)
            (result == Result::None ? defences.points : defences.unclear).push_back(point);
        if (progress) progress(static_cast<double>(index + 1) / static_cast<double>(points.size()));
    }
    return defences;
}

}  // namespace gomoku::coach
