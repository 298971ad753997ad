#include "core/engine/threat.h"

#include <algorithm>

namespace gomoku::engine {
namespace {

Threat threatOf(const FourShapes& shapes, bool withFouls) {
    const auto has = [&](Shape shape) { return std::ranges::count(shapes, shape) > 0; };
    const auto fours = std::ranges::count_if(shapes, isFour);
    const auto openThrees = std::ranges::count_if(shapes, isOpenThree);
    const auto closedThrees = std::ranges::count_if(shapes, isClosedThree);
    const auto openTwos = std::ranges::count_if(shapes, isOpenTwo);

    if (has(Shape::Five)) return Threat::Five;
    if (has(Shape::Foul) || (fours > 1 && withFouls)) return Threat::Foul;
    if (has(Shape::OpenFour) || fours > 1) return Threat::OpenFour;
    if (fours == 1 && openThrees > 0) return Threat::FourThree;
    if (fours == 1) return closedThrees + openTwos > 0 ? Threat::FourPlus : Threat::Four;
    if (openThrees > 0) return openThrees > 1 ? Threat::DoubleThree : Threat::Three;
    return closedThrees > 0 || openTwos > 1 ? Threat::Prepare : Threat::None;
}

}  // namespace

const CombinationTable& CombinationTable::instance() {
    static const CombinationTable table;
    return table;
}

CombinationTable::CombinationTable() : combinations_(1U << 16U) {
    Combination next = 0;
    for (unsigned code = 0; code < combinations_.size(); ++code) {
        FourShapes shapes{};
        for (int direction = 0; direction < directionCount; ++direction) {
            shapes[direction] = shapeIn(static_cast<ShapeCode>(code), direction);
        }
        // Strongest first is the smallest code with these shapes, so it is met before the others.
        std::ranges::sort(shapes, std::greater{});
        ShapeCode sorted = 0;
        for (int direction = 0; direction < directionCount; ++direction) {
            sorted = withShape(sorted, direction, shapes[direction]);
        }
        if (sorted != code) {
            combinations_[code] = combinations_[sorted];
            continue;
        }
        shapes_[next] = shapes;
        threats_[0][next] = threatOf(shapes, false);
        threats_[1][next] = threatOf(shapes, true);
        twoThrees_[next] = std::ranges::count_if(shapes, isOpenThree) > 1;
        combinations_[code] = next++;
    }
}

}  // namespace gomoku::engine
