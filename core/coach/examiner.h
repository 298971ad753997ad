#pragma once

#include <cstdint>
#include <stop_token>

#include "core/coach/judge.h"
#include "core/engine/engine.h"
#include "core/engine/vcf_search.h"

namespace gomoku::coach {

/// Puts the solver and the search to one position. It counts nodes, and starts with empty tables,
/// so it always finds the same.
class Examiner {
public:
    /// @pre `position` is not over.
    Examiner(const Position& position, std::uint64_t nodes, std::stop_token stop);

    /// A win or a loss by threats, or else what the search finds.
    [[nodiscard]] Assessment examine();

    /// Only a win by threats for `winner`. Where there is no threat it fails at once.
    [[nodiscard]] std::optional<Assessment> proveWin(Colour winner);

    /// `estimate`, with what the solver proves in `steps` about a win by threats for the side to
    /// move.
    [[nodiscard]] Assessment solve(Assessment estimate, std::uint64_t steps);

    /// The best of the moves that are not `excluded`. Its line is empty if there is none.
    [[nodiscard]] Assessment search(std::vector<Point> excluded);

private:
    [[nodiscard]] std::optional<std::vector<Point>> winByThreats(const Position& position,
                                                                 Colour winner);
    [[nodiscard]] std::optional<std::vector<Point>> shortestWin(engine::SearchBoard& board,
                                                                Colour winner, int mostMoves);
    [[nodiscard]] std::vector<Point> shortened(engine::SearchBoard& board, Colour winner,
                                               const std::vector<Point>& line);
    [[nodiscard]] std::optional<engine::ScoredLine> bestLine(const Position& position,
                                                             std::vector<Point> excluded);
    [[nodiscard]] std::optional<Assessment> proof(Colour winner, std::vector<Point> line);

    Position position_;
    std::uint64_t nodes_;
    std::stop_token stop_;
    engine::VcfSearch vcf_;
    engine::Engine engine_;
};

}  // namespace gomoku::coach
