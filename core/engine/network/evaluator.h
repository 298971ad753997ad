#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/engine/network/kernels.h"
#include "core/engine/network/parameters.h"
#include "core/engine/network/weights.h"
#include "core/engine/score.h"
#include "core/engine/search_board.h"

namespace gomoku::engine {

/// The network's threat inputs: a bit for each threat from `Three` on that each side could make.
[[nodiscard]] unsigned threatFlags(const SearchBoard& board);

/// Where cells lie from an earlier move, as an index into `Nearness`.
class Offsets {
public:
    /// `earlier` may be `noCell`.
    explicit Offsets(Cell earlier);

    [[nodiscard]] int of(Cell cell) const { return indices_[spread(cell)]; }

    /// Renumbers a cell with rows twice as far apart, so that the difference of two such numbers
    /// gives both the row offset and the column offset.
    [[nodiscard]] static constexpr int spread(Cell cell) { return cell + (cell & -cellsPerRow); }

private:
    const std::uint8_t* indices_;
};

/// Runs the network on a `SearchBoard`, for the static evaluation and for the policy that orders
/// moves. Its features are updated incrementally, as in NNUE. It catches up with the board's moves
/// and undos only when it is asked, so positions that are never evaluated cost it nothing.
class Evaluator {
public:
    /// The arguments must outlive it. It may be asked only while it `canFollowBoard`.
    Evaluator(const SearchBoard& board, const Weights& weights);

    /// False once the board has been undone beyond the position in which this was made.
    [[nodiscard]] bool canFollowBoard() const {
        return board_.ply() >= firstPly_ && board_.hashAt(firstPly_) == firstHash_;
    }

    /// The static evaluation, for the side to move.
    [[nodiscard]] Score evaluate();

    [[nodiscard]] double drawChance();

    /// How far a search is likely to move the static evaluation, from -2 in a calm position to 2
    /// in a sharp one.
    [[nodiscard]] float sharpness();

    /// Writes the policy score of each of `moves` to `scores`, in `policyScale`.
    void scoreMoves(std::span<const Cell> moves, Pressure pressure, std::span<int> scores);

    [[nodiscard]] const Kernels& kernels() const { return kernels_; }

private:
    /// The state after one move.
    struct Frame {
        std::uint64_t hash;
        Cell move;
        Slot slotsEnd;
    };

    void fillSlots();
    [[nodiscard]] const Network::Head& head() const { return network_.heads[board_.turn()]; }
    [[nodiscard]] std::span<Features> tilesAt(int ply) const;
    [[nodiscard]] const BoardFeatures& pool();
    void push();
    void pop();

    const SearchBoard& board_;
    int firstPly_ = board_.ply();
    std::uint64_t firstHash_ = board_.hash();
    const Network& network_;
    const Kernels& kernels_ = Kernels::best();
    Tiling tiling_;
    Rings rings_;
    Colour turn_;
    int ply_;
    FeatureSlots slots_;
    std::unique_ptr<Frame[]> frames_;    ///< By the board's ply.
    std::unique_ptr<Features[]> tiles_;  ///< The sums of features, by ply and tile.
    std::unique_ptr<BoardFeatures> pooled_ = std::make_unique_for_overwrite<BoardFeatures>();
    bool isPooled_ = false;
};

}  // namespace gomoku::engine
