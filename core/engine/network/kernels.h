#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/engine/network/network.h"
#include "core/engine/search_board.h"

namespace gomoku::engine {

/// An index into `FeatureSlots::features`. Features are never changed in place: new ones go into a
/// fresh slot, so an undo only restores indices.
using Slot = std::uint16_t;

/// Where a cell had its features before they changed.
struct Replaced {
    std::uint16_t cell;
    Slot slot;
};

/// The features of the empty cells, before they are clipped and squared.
struct FeatureSlots {
    std::array<Slot, cellCount> slotOf{};
    std::array<std::uint8_t, cellCount> tileOf{};
    std::unique_ptr<Features[]> features;
    std::unique_ptr<Replaced[]> replaced;  ///< By the slot that took its place.
};

/// The lines and rings of other cells that a new stone changes.
struct StoneChanges {
    Cell cell;
    std::span<const LineChange> lines;
    std::span<const LineChange> rings;  ///< `from` and `to` are kinds of ring.
};

/// The pooled features of a whole board, and the hidden layers that follow from them.
struct BoardFeatures {
    std::array<Features, maxTileCount> neighbourhoods;
    Vector<hiddenCount> first;
    Vector<hiddenCount> second;
};

/// The network's inner loops, compiled once for each instruction set. All give exactly the same
/// results.
struct Kernels {
    /// The set for the best vector instructions that this processor has.
    [[nodiscard]] static const Kernels& best();

    /// Adds the features that the sums of a point's rows give to those of its tile.
    void (*addPoint)(const Features& sums, const Features& knees, Features& tile);

    /// Makes each change in the next slot from `firstFree` on, and turns the tiles' sums `before`
    /// into those `after`.
    void (*update)(const Network& network, const StoneChanges& changes, int firstFree,
                   FeatureSlots& slots, std::span<const Features> before, Features* after);

    void (*pool)(const Network::Head& head, const Tiling& tiling, const Features* tiles,
                 unsigned flags, BoardFeatures& pool);

    /// The logarithm of the odds, times `activationScale << weightBits`.
    std::int32_t (*logit)(const Network::Odds& odds, const BoardFeatures& pool);

    /// Writes the score of each of `moves` to `scores`, in `policyScale`.
    void (*scoreMoves)(const Network::Head& head, const Features& knees, const BoardFeatures& pool,
                       const FeatureSlots& slots, std::span<const Cell> moves,
                       std::span<int> scores);

    /// The largest of `numbers` that is below `bound`, or the lowest `int` if none is.
    /// @pre Their count is a multiple of `numbersAtOnce`.
    int (*largestBelow)(std::span<const int> numbers, int bound);
    static constexpr std::size_t numbersAtOnce = 16;
};

}  // namespace gomoku::engine
