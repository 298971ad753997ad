#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/engine/network/kernels.h"
#include "core/engine/network/parameters.h"
#include "core/engine/network/weights.h"
#include "core/engine/score.h"
#include "core/engine/search_board.h"

namespace gomoku::engine {

/// A bit for each of the network's flags.
[[nodiscard]] unsigned threatFlags(const SearchBoard& board);

/// Where cells lie from an earlier move, as an index into `Nearness`.
class Offsets {
public:
    /// `earlier` may be `noCell`.
    explicit Offsets(Cell earlier);

    [[nodiscard]] int of(Cell cell) const { return indices_[spread(cell)]; }

    /// Cells with rows twice as far apart, so that the difference of two tells both their offsets.
    [[nodiscard]] static constexpr int spread(Cell cell) { return cell + (cell & -cellsPerRow); }

private:
    const std::uint8_t* indices_;
};

/// The network's opinion of a board. It catches up with the board's moves and undos only when it is
/// asked, so the many positions that are proved rather than estimated cost it nothing.
class Evaluator {
public:
    /// The arguments must outlive it, and `board` must not be undone beyond where it stands now.
    Evaluator(const SearchBoard& board, const Weights& weights);

    /// The estimate for the side to move.
    [[nodiscard]] Score evaluate();

    [[nodiscard]] double drawChance();

    /// Replaces each cell in `moves` by its score, in `policyScale`.
    void scoreMoves(std::span<int> moves, Pressure pressure);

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
    const Network& network_;
    const Kernels& kernels_ = Kernels::best();
    Tiling tiling_;
    Rings rings_;
    Colour turn_;
    int ply_;
    FeatureSlots slots_;
    std::unique_ptr<Frame[]> frames_;    ///< By the board's ply.
    std::unique_ptr<Features[]> tiles_;  ///< The sums of clipped features, by ply and tile.
    std::unique_ptr<BoardFeatures> pooled_ = std::make_unique_for_overwrite<BoardFeatures>();
    bool isPooled_ = false;
};

}  // namespace gomoku::engine
