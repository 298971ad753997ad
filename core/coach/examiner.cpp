#include "core/coach/examiner.h"

#include <algorithm>
#include <iterator>

#include "core/coach/narration.h"
#include "core/coach/prover.h"
#include "core/engine/short_win_search.h"
#include "core/engine/vct_search.h"

namespace gomoku::coach {
namespace {

constexpr std::size_t examinersHashBytes = std::size_t{2} << 20U;
constexpr int movesOfPlainWin = 4;
constexpr int mostMovesToShorten = 7;
constexpr int mostRestarts = 2;

std::vector<Point> pointsOf(const std::vector<engine::Cell>& cells) {
    std::vector<Point> points;
    std::ranges::transform(cells, std::back_inserter(points), engine::toPoint);
    return points;
}

}  // namespace

Examiner::Examiner(const Position& position, std::uint64_t nodes, std::stop_token stop)
    : position_(position), nodes_(nodes), stop_(std::move(stop)), engine_(examinersHashBytes) {}

Assessment Examiner::examine() {
    for (const Colour winner : {position_.turn(), opponent(position_.turn())}) {
        if (const auto proved = proveWin(winner)) return *proved;
    }
    return search({});
}

std::optional<Assessment> Examiner::proveWin(Colour winner) {
    const auto line = winByThreats(position_, winner);
    return line ? proof(winner, *line) : std::nullopt;
}

Assessment Examiner::solve(Assessment estimate, std::uint64_t steps) {
    engine::SearchBoard board(position_);
    const Colour mover = position_.turn();
    const engine::Solution solution = Prover(stop_).solve(board, mover, steps);
    estimate.isWinRuledOut = solution.result == Prover::Result::None;
    if (solution.result != Prover::Result::Win) return estimate;
    const Assessment unshown{engine::maxEval, solution.line};
    return proof(mover, shortened(board, mover, solution.line)).value_or(unshown);
}

Assessment Examiner::search(std::vector<Point> excluded) {
    const auto best = bestLine(position_, std::move(excluded));
    if (!best) return {};
    if (!engine::isDecisive(best->score)) return {best->score, best->moves};
    const bool wins = engine::isWin(best->score);
    const Colour winner = wins ? position_.turn() : opponent(position_.turn());
    // A win that cannot be shown to its end is not claimed.
    const Assessment estimate{wins ? engine::maxEval : -engine::maxEval, best->moves};
    return proof(winner, best->moves).value_or(estimate);
}

/// The plainest win comes first, because someone has to follow it.
std::optional<std::vector<Point>> Examiner::winByThreats(const Position& position, Colour winner) {
    engine::SearchBoard board(position);
    if (auto plain = shortestWin(board, winner, movesOfPlainWin)) return plain;

    engine::Budget budget = engine::Budget::ofNodes(nodes_ / 2, stop_);
    std::vector<engine::Cell> line;
    if (board.turn() == winner && vcf_.wins(board, {.jumps = 0}, budget)) {
        line = vcf_.line();
    } else {
        engine::VctSearch threats(board, winner, vcf_, budget, engine::VctSearch::Breadth::Likely);
        if (!threats.prove().value_or(false)) return std::nullopt;
        budget = engine::Budget::ofNodes(nodes_, stop_);
        line = threats.winningLine();
    }
    return shortened(board, winner, pointsOf(line));
}

std::optional<std::vector<Point>> Examiner::shortestWin(engine::SearchBoard& board, Colour winner,
                                                        int mostMoves) {
    engine::Budget budget = engine::Budget::ofNodes(nodes_ / 4, stop_);
    const auto line = engine::ShortWinSearch(board, winner, vcf_, budget).shortestLine(mostMoves);
    return line ? std::optional(pointsOf(*line)) : std::nullopt;
}

std::vector<Point> Examiner::shortened(engine::SearchBoard& board, Colour winner,
                                       const std::vector<Point>& line) {
    const int moves = static_cast<int>(line.size() + 1) / 2;
    const auto shorter = shortestWin(board, winner, std::min(moves - 1, mostMovesToShorten));
    return shorter && shorter->size() < line.size() ? *shorter : line;
}

std::optional<engine::ScoredLine> Examiner::bestLine(const Position& position,
                                                     std::vector<Point> excluded) {
    for (int restarts = 0;; ++restarts) {
        std::optional<engine::ScoredLine> settled;
        const auto noteDepth = [&](const engine::SearchResult& result) {
            settled = result.lines.front();
        };
        const engine::SearchResult result =
            engine_.search(position, {.nodes = nodes_, .excluded = excluded}, stop_, noteDepth);
        if (result.lines.empty()) return std::nullopt;
        const engine::ScoredLine& last = result.lines.front();
        // A search that ends just as its favourite is refuted has proved nothing of the other
        // moves.
        const bool isCutShort =
            engine::isLoss(last.score) && settled && !engine::isLoss(settled->score);
        if (!isCutShort) return last;
        if (restarts == mostRestarts) return settled;
        excluded.push_back(last.moves.front());
    }
}

/// Takes a winning `line` on to the end of the game. The search's lines stop where the rest is
/// known.
std::optional<Assessment> Examiner::proof(Colour winner, std::vector<Point> line) {
    while (!stop_.stop_requested()) {
        line = playedToEnd(position_, line);
        const Position end = withStones(position_, line);
        if (end.isOver()) {
            if (end.outcome()->winner != winner) return std::nullopt;
            const int plies = static_cast<int>(line.size());
            return Assessment{
                winner == position_.turn() ? engine::winIn(plies) : engine::lossIn(plies), line};
        }
        std::vector<Point> more = winByThreats(end, winner).value_or(std::vector<Point>{});
        if (more.empty()) {
            const auto best = bestLine(end, {});
            if (!best || (end.turn() == winner && !engine::isWin(best->score))) return std::nullopt;
            more = {best->moves.front()};
        }
        std::ranges::copy(more, std::back_inserter(line));
    }
    return std::nullopt;
}

}  // namespace gomoku::coach
