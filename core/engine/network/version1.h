#pragma once

#include <array>
#include <cstdint>

#include "core/engine/network/parameters.h"

// The weights files of release 0.1.0. Their network is a part of today's: it has no rings,
// neighbourhoods or draws, and one role for freestyle and standard.

namespace gomoku::engine::version1 {

struct StoredRole {
    Rows<std::int16_t, shapePairCount> shapeRows;
    Layer<std::int16_t, firstSurplusInput, hiddenCount> first;
    Layer<std::int16_t, hiddenCount, hiddenCount> second;
    Layer<std::int16_t, hiddenCount, featureCount> policy;
    std::array<Nearness<std::int16_t>, pressureCount> nearness;
    Output<std::int16_t> value;
};

struct Stored {
    Rows<std::int16_t, patternCount> patternRows;
    std::array<StoredRole, 4> roles;
};

static_assert(sizeof(Stored) == 587'584, "a released format must not change");

/// Fills `parameters`, which are all zero, so that they give exactly the opinions of `old`.
void upgrade(const Stored& old, Parameters<std::int16_t>& parameters);

}  // namespace gomoku::engine::version1
