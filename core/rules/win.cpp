#include "core/rules/win.h"

#include <cassert>

namespace gomoku {
namespace {

bool isWinning(const Board& board, const Run& run, Colour colour, const Rules& rules) {
    const bool shut =
        board.at(run.before()) == opponent(colour) && board.at(run.after()) == opponent(colour);
    return rules.rowWins(colour, run.length, shut);
}

}  // namespace

Row Run::stones() const {
    Row row;
    for (int index = 0; index < length; ++index) row.push_back(first.moved(step, index));
    return row;
}

Run runThrough(const Board& board, Point point, Step step, Colour colour) {
    Run run{point, step, 1};
    while (board.at(run.before()) == colour) {
        run.first = run.before();
        ++run.length;
    }
    while (board.at(run.after()) == colour) ++run.length;
    return run;
}

std::vector<Row> winsThrough(const Board& board, Point point, const Rules& rules) {
    assert(board.at(point));
    const Colour colour = *board.at(point);
    std::vector<Row> wins;
    for (const Step step : lineSteps) {
        const Run run = runThrough(board, point, step, colour);
        if (isWinning(board, run, colour, rules)) wins.push_back(run.stones());
    }
    return wins;
}

std::vector<Row> winsOnBoard(const Board& board, Colour colour, const Rules& rules) {
    std::vector<Row> wins;
    for (const Point point : board.stonesOf(colour)) {
        for (const Step step : lineSteps) {
            // A run is counted once, from its first stone.
            if (board.at(point.moved(step, -1)) == colour) continue;
            const Run run = runThrough(board, point, step, colour);
            if (isWinning(board, run, colour, rules)) wins.push_back(run.stones());
        }
    }
    return wins;
}

}  // namespace gomoku
