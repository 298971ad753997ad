#include "core/engine/network/inputs.h"

#include <algorithm>

#include "core/engine/per_rule.h"

namespace gomoku::engine {
namespace {

/// The four cells next to the middle on one side, innermost first.
using Side = unsigned;

constexpr Side sideCodes = 1U << 8U;
constexpr Side lowBits = 0b01'01'01'01;

/// Numbers the sides that can occur. Four empty cells come last.
constexpr auto sideNumbers = [] {
    std::array<int, sideCodes> numbers{};
    int next = 0;
    for (Side side = 0; side < sideCodes; ++side) {
        if (ShapeTable::isPossibleHalf(side)) numbers[side] = next++;
    }
    return numbers;
}();

constexpr Side stonesIn(Side side) {
    return (side ^ (side >> 1U)) & lowBits;
}

constexpr Side seenBy(Colour viewer, Side side) {
    return viewer == Colour::Black ? side : side ^ (stonesIn(side) * 3);
}

constexpr std::uint16_t patternOf(Side first, Side second) {
    const int larger = std::max(sideNumbers[first], sideNumbers[second]);
    return static_cast<std::uint16_t>(larger * (larger + 1) / 2 +
                                      std::min(sideNumbers[first], sideNumbers[second]));
}

static_assert(patternOf(sideCodes - 1, sideCodes - 1) == patternCount - 1);

/// By the difference of two spread cells. The last part is all zeros, for when there is no earlier move.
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

const LineKinds& LineKinds::of(WinRule rule) {
    static const PerRule<LineKinds> tables;
    return tables.get(rule);
}

LineKinds::LineKinds(WinRule rule)
    : shapes_(&ShapeTable::of(rule)), kinds_(ShapeTable::windowCount, bare), rows_(bare + 1) {
    // The cells five away change only the shapes, so each pattern has a few kinds at most.
    std::vector<std::vector<Kind>> kindsByPattern(patternCount);
    ShapeTable::forEachWindow([&](Window window, unsigned lowHalf, unsigned highHalf) {
        const Side low = lowHalf % sideCodes;
        const Side high = highHalf % sideCodes;
        if (stonesIn(low) == 0 && stonesIn(high) == 0) return;
        PerColour<Rows> rows;
        for (const Colour viewer : colours) {
            const auto shape = [&](Colour colour) {
                return static_cast<int>(shapes_->shape(window, colour));
            };
            rows[viewer] = {patternOf(seenBy(viewer, low), seenBy(viewer, high)),
                            static_cast<std::uint16_t>(shape(viewer) * shapeCount + shape(opponent(viewer)))};
        }
        std::vector<Kind>& known = kindsByPattern[rows[Colour::Black].pattern];
        auto same = std::ranges::find(known, rows[Colour::Black].shapePair,
                                      [&](Kind kind) { return rows_[kind][Colour::Black].shapePair; });
        if (same == known.end()) {
            same = known.insert(known.end(), static_cast<Kind>(rows_.size()));
            rows_.push_back(rows);
        }
        kinds_[shapes_->indexOf(window)] = *same;
    });
}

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
    : indices_(
          &offsetIndices[earlier == noCell ? 2 * spread(cellCount) : spread(cellCount) - spread(earlier)]) {}

}  // namespace gomoku::engine
