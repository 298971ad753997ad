#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/training/sample.h"

namespace gomoku::training {

/// An empty point that has a stone in sight, or is a candidate, and what the network looks up for
/// it.
struct Spot {
    engine::Cell cell = engine::noCell;
    std::uint8_t tile = 0;
    bool isCandidate = false;
    /// Its ring and then its lines.
    std::array<std::uint16_t, 1 + engine::directionCount> lookups{};
};

/// Replaces `spots` by those of the sample's position.
void findSpots(const Sample& sample, std::vector<Spot>& spots);

}  // namespace gomoku::training
