#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/training/gradient.h"
#include "core/training/sample.h"

namespace gomoku::training {

/// An empty point that has a stone in sight, or is a candidate, and what the network looks up for
/// it.
struct ActivePoint {
    engine::Cell cell = engine::noCell;
    std::uint8_t tile = 0;
    bool isCandidate = false;
    /// Its ring and then its lines.
    std::array<std::uint16_t, 1 + engine::directionCount> lookups{};
};

/// Replaces `activePoints` by those of the sample's position.
void findActivePoints(const Sample& sample, std::vector<ActivePoint>& activePoints);

/// Values on their way forward, and the slope of the loss by each on its way back.
template <std::size_t Count>
struct alignas(64) Units {
    std::array<float, Count> values{};
    std::array<float, Count> derivatives{};
};

/// A batch makes the same lookups again and again. This adds up the rows of each once, and hands
/// their slopes back once, in Black's view and then White's.
class RowCache {
public:
    using Row = Units<engine::featureCount>;

    /// `model` must outlive it.
    RowCache(const Model& model, WinRule rule);

    [[nodiscard]] Row& operator[](int lookup) {
        return rowOf_[lookup] != nullptr ? *rowOf_[lookup] : add(lookup);
    }

    void addGradientsTo(Model& gradient) const;

private:
    Row& add(int lookup);

    const Model& model_;
    WinRule rule_;
    std::vector<Row*> rowOf_;
    std::vector<Row> rows_;  ///< Has room for all, so that none moves.
};

}  // namespace gomoku::training
