#include "core/engine/move_picker.h"

#include <algorithm>
#include <limits>

namespace gomoku::engine {
namespace {

constexpr int cellBits = 10;
static_assert(cellCount <= 1 << cellBits);

/// Cells with rows twice as far apart, so that the difference of two tells both their offsets.
constexpr int spread(Cell cell) {
    return cell + (cell & -cellsPerRow);
}

/// By that difference. The last part is all zeros, for when there is no earlier move.
constexpr auto offsetIndices = [] {
    std::array<std::uint8_t, std::size_t{3} * spread(cellCount)> indices{};
    for (int up = 1 - maxSide; up < maxSide; ++up) {
        for (int across = 1 - maxSide; across < maxSide; ++across) {
            const int first = std::min(std::max(up, -up), 7);
            const int second = std::min(std::max(across, -across), 7);
            indices[spread(cellCount) + up * 2 * cellsPerRow + across] =
                static_cast<std::uint8_t>(std::max(first, second) * 8 + std::min(first, second));
        }
    }
    return indices;
}();

/// To be indexed by a spread cell.
const std::uint8_t* offsetsFrom(Cell earlier) {
    return &offsetIndices[earlier == noCell ? 2 * spread(cellCount) : spread(cellCount) - spread(earlier)];
}

}  // namespace

int offsetIndex(Cell cell, Cell earlier) {
    return offsetsFrom(earlier)[spread(cell)];
}

MovePicker::MovePicker(const SearchBoard& board, const Candidates& candidates, Cell skipped) {
    const MoverTables::Policy& policy =
        board.moverTables().policy[static_cast<std::size_t>(candidates.pressure)];
    const Colour mover = board.turn();
    const std::uint8_t* fromOtherLast = offsetsFrom(board.recentMove(0));
    const std::uint8_t* fromOwnLast = offsetsFrom(board.recentMove(1));
    int count = 0;
    int bestScore = std::numeric_limits<int>::min();
    for (const Cell cell : candidates.cells) {
        const int score = policy.own[board.combination(cell, mover)] +
                          policy.other[board.combination(cell, opponent(mover))] +
                          policy.fromOtherLast[fromOtherLast[spread(cell)]] +
                          policy.fromOwnLast[fromOwnLast[spread(cell)]];
        bestScore = std::max(bestScore, score);
        keys_[count] = score * (1 << cellBits) + cell;
        count += static_cast<int>(cell != skipped);
    }
    count_ = count;
    bestScore_ = bestScore;
}

MovePicker::Move MovePicker::next() {
    if (count_ == 0) return {};
    // Finding the value and then its place takes no unpredictable branches, unlike max_element.
    int best = keys_[0];
    for (int index = 1; index < count_; ++index) best = std::max(best, keys_[index]);
    *std::find(keys_.begin(), keys_.begin() + count_, best) = keys_[count_ - 1];
    --count_;
    return {best & ((1 << cellBits) - 1), static_cast<float>(bestScore_ - (best >> cellBits)) / policyScale};
}

}  // namespace gomoku::engine
