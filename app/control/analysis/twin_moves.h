#pragma once

#include "core/engine/search_types.h"
#include "core/rules/board.h"

namespace gomoku {

/// Where the stones are symmetric, a move and its mirror images are one move, with one chance.
class TwinMoves {
public:
    explicit TwinMoves(const Board& board) : board_(board) {}

    /// Limits under which a search finds as many different moves as `wanted` asks for. The twins of
    /// an excluded move are excluded too.
    [[nodiscard]] engine::Limits widened(engine::Limits wanted) const;

    /// At most `count` of the `lines`, of which no two are twins. The edge of the board can tell
    /// twins apart, so one that is proved to end otherwise stays.
    [[nodiscard]] std::vector<engine::ScoredLine> distinct(
        const std::vector<engine::ScoredLine>& lines, int count) const;

    /// All the `lines`, best first, each with the estimate of the best of its twins.
    [[nodiscard]] std::vector<engine::ScoredLine> levelled(
        std::vector<engine::ScoredLine> lines) const;

private:
    [[nodiscard]] bool areAlike(const engine::ScoredLine& first,
                                const engine::ScoredLine& second) const;

    Board board_;
};

}  // namespace gomoku
