#pragma once

#include <cstdint>
#include <span>

#include "core/engine/network/network.h"

namespace gomoku::engine {

/// One line of one point has changed its kind.
struct LineChange {
    std::uint16_t slot = 0;  ///< Of the point's features before the change.
    std::uint16_t from = 0;
    std::uint16_t to = 0;
};

/// The network's inner loops. Every set of them gives exactly the same results.
struct Kernels {
    /// The set for the best vector instructions that this processor has.
    [[nodiscard]] static const Kernels& best();

    /// Takes the features in slot `filled` out of `pooled`, then makes each change, writing the point's
    /// new features to the next of `fresh`. `slots` hold features before clipping, and `pooled` after.
    void (*update)(const Features* rowByKind, const Features* slots, int filled,
                   std::span<const LineChange> changes, Features* fresh, Features& pooled);

    void (*firstLayer)(const Network::Head& head, const Features& pooled, unsigned flags,
                       Vector<hiddenCount>& hidden);

    /// The logarithm of the odds, times `activationScale << weightBits`.
    std::int32_t (*value)(const Network::Head& head, const Vector<hiddenCount>& hidden);

    /// Replaces each slot number in `moves` by the score of that point, in `policyScale`.
    void (*scoreMoves)(const Network::Head& head, const Vector<hiddenCount>& hidden, const Features* slots,
                       std::span<int> moves);
};

}  // namespace gomoku::engine
