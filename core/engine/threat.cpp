#include "core/engine/threat.h"

namespace gomoku::engine {
namespace {

using FourShapes = std::array<LineShape, directionCount>;

Threat threatOf(const FourShapes& shapes, bool withFouls) {
    const auto has = [&](LineShape shape) { return std::ranges::count(shapes, shape) > 0; };
    const auto fours = std::ranges::count_if(shapes, isFour);
    const auto openThrees = std::ranges::count_if(shapes, isOpenThree);
    const auto closedThrees = std::ranges::count_if(shapes, isClosedThree);
    const auto openTwos = std::ranges::count_if(shapes, isOpenTwo);

    if (has(LineShape::Five)) return Threat::Five;
    if (has(LineShape::Foul) || (fours > 1 && withFouls)) return Threat::Foul;
    if (has(LineShape::OpenFour) || fours > 1) return Threat::OpenFour;
    if (fours == 1 && openThrees > 0) return Threat::FourThree;
    if (fours == 1) return closedThrees + openTwos > 0 ? Threat::FourPlus : Threat::Four;
    if (openThrees > 0) return openThrees > 1 ? Threat::DoubleThree : Threat::Three;
    return closedThrees > 0 || openTwos > 1 ? Threat::Prepare : Threat::None;
}

}  // namespace

const ThreatTable& ThreatTable::of(bool withFouls) {
    if (withFouls) {
        static const ThreatTable table(true);
        return table;
    }
    static const ThreatTable table(false);
    return table;
}

ThreatTable::ThreatTable(bool withFouls) {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const auto code = static_cast<ShapeCode>(index);
        const FourShapes shapes{shapeIn(code, 0), shapeIn(code, 1), shapeIn(code, 2),
                                shapeIn(code, 3)};
        const Threat threat = threatOf(shapes, withFouls);
        const bool twoThrees = withFouls && std::ranges::count_if(shapes, isOpenThree) > 1;
        entries_[code] = {threat, threat == Threat::Foul || (twoThrees && threat != Threat::Five)};
    }
}

}  // namespace gomoku::engine
