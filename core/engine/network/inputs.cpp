#include "core/engine/network/inputs.h"

#include <algorithm>

namespace gomoku::engine {
namespace {

/// By the difference of two spread cells. The last part is all zeros, for when there is no earlier
/// move.
constexpr auto offsetIndices = [] {
    constexpr int middle = Offsets::spread(cellCount);
    std::array<std::uint8_t, std::size_t{3} * middle> indices{};
    for (int up = 1 - maxSide; up < maxSide; ++up) {
        for (int across = 1 - maxSide; across < maxSide; ++across) {
            const int first = std::min(std::max(up, -up), 7);
            const int second = std::min(std::max(across, -across), 7);
            indices[middle + up * 2 * cellsPerRow + across] =
                static_cast<std::uint8_t>(std::max(first, second) * 8 + std::min(first, second));
        }
    }
    return indices;
}();

}  // namespace

unsigned threatFlags(const SearchBoard& board) {
    unsigned flags = 0;
    for (const Colour colour : {opponent(board.turn()), board.turn()}) {
        for (int threat = threatCount - 1; threat >= static_cast<int>(Threat::Three); --threat) {
            flags = 2 * flags + (board.has(colour, static_cast<Threat>(threat)) ? 1 : 0);
        }
    }
    return flags;
}

Offsets::Offsets(Cell earlier)
    : indices_(&offsetIndices[earlier == noCell ? 2 * spread(cellCount)
                                                : spread(cellCount) - spread(earlier)]) {}

}  // namespace gomoku::engine
