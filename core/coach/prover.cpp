#include "core/coach/prover.h"

#include "core/engine/short_win_search.h"
#include "core/engine/vct_search.h"

namespace gomoku::coach {
namespace {

/// A longer chain is more work than fun.
constexpr int mostFours = 12;

std::vector<Point> lineOf(const std::vector<engine::Cell>& cells) {
    std::vector<Point> points;
    points.reserve(cells.size());
    for (const engine::Cell cell : cells) points.push_back(engine::toPoint(cell));
    return points;
}

}  // namespace

std::vector<Point> Prover::shortestWin(engine::SearchBoard& board, int mostMoves,
                                       std::uint64_t nodes) {
    auto budget = engine::Budget::ofNodes(nodes, stop_);
    if (fours_.wins(board, {.fours = mostFours}, budget)) {
        for (int fours = 1; fours <= mostFours; ++fours) {
            if (fours_.wins(board, {.fours = fours}, budget)) return lineOf(fours_.line());
        }
    }
    const auto line =
        engine::ShortWinSearch(board, board.turn(), fours_, budget).shortestLine(mostMoves);
    return line ? lineOf(*line) : std::vector<Point>{};
}

Prover::Result Prover::decide(engine::SearchBoard& board, Colour attacker, std::uint64_t nodes) {
    return solve(board, attacker, nodes).result;
}

engine::Solution Prover::solve(engine::SearchBoard& board, Colour attacker, std::uint64_t nodes) {
    using Breadth = engine::VctSearch::Breadth;
    auto budget = engine::Budget::ofNodes(nodes, stop_);
    if (board.turn() == attacker && fours_.wins(board, {.jumps = 0}, budget))
        return {Result::Win, lineOf(fours_.line())};
    for (const Breadth breadth : {Breadth::Likely, Breadth::Complete}) {
        engine::VctSearch search(board, attacker, fours_, budget, breadth);
        const std::optional<bool> wins = search.prove();
        if (!wins) return {};
        if (!*wins) continue;
        // Reading out the proof takes nodes too.
        budget = engine::Budget::ofNodes(nodes, stop_);
        return {Result::Win, lineOf(search.winningLine())};
    }
    return {Result::None};
}

bool Prover::winsWithin(engine::SearchBoard& board, int moves, std::uint64_t nodes) {
    auto budget = engine::Budget::ofNodes(nodes, stop_);
    return engine::ShortWinSearch(board, opponent(board.turn()), fours_, budget)
        .shortestLine(moves)
        .has_value();
}

}  // namespace gomoku::coach
