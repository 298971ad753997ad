#include "core/rules/opening_rule.h"

#include <algorithm>
#include <cstdlib>

namespace gomoku {
namespace {

using enum Colour;
using Kind = OpeningStep::Kind;

constexpr OpeningStep place(Colour holder, int within = 0) {
    return {Kind::Place, holder, {within}};
}
constexpr OpeningStep placeOutside(int side) {
    return {Kind::Place, Black, {side, true}};
}
constexpr OpeningStep choose(Colour holder) {
    return {Kind::Choose, holder};
}
constexpr OpeningStep chooseOrExtend(Colour holder) {
    return {.kind = Kind::Choose, .holder = holder, .mayExtend = true};
}
constexpr OpeningStep declare(Colour holder, int most) {
    return {.kind = Kind::Declare, .holder = holder, .count = most};
}
constexpr OpeningStep offer(int count = 0) {
    return {.kind = Kind::Offer, .holder = Black, .count = count};
}
constexpr OpeningStep pick{Kind::Pick, White};
constexpr OpeningStep end{Kind::End};

/// Yamaguchi's rule names no limit. This many different offers fit on the smallest board.
constexpr int mostYamaguchiOffers = 16;

// The 26 openings are all the ways to put three stones in the central 1x1, 3x3 and 5x5.
// clang-format off
constexpr std::array free{end};
constexpr std::array pro{place(Black, 1), place(White), placeOutside(5), end};
constexpr std::array longPro{place(Black, 1), place(White), placeOutside(7), end};
constexpr std::array swap1{place(Black), choose(White), end};
constexpr std::array swap{place(Black), place(Black), place(Black), choose(White), end};
constexpr std::array swap2{place(Black), place(Black), place(Black), chooseOrExtend(White), end,
                           place(White), place(White), choose(Black), end};
constexpr std::array rif{place(Black, 1), place(Black, 3), place(Black, 5), choose(White),
                         place(White), offer(2), pick, end};
constexpr std::array yamaguchi{place(Black, 1), place(Black, 3), place(Black, 5),
                               declare(Black, mostYamaguchiOffers), choose(White),
                               place(White), offer(), pick, end};
constexpr std::array soosyrv8{place(Black, 1), place(Black, 3), place(Black, 5), choose(White),
                              place(White), declare(White, 8), choose(Black), offer(), pick, end};
constexpr std::array taraguchi10{place(Black, 1), choose(White), place(White, 3), choose(Black),
                                 place(Black, 5), choose(White), place(White, 7),
                                 chooseOrExtend(Black), place(Black, 9), choose(White), end,
                                 offer(10), pick, end};
// clang-format on

/// In the order of `OpeningRule`.
constexpr std::array<std::span<const OpeningStep>, openingRules.size()> stepsByRule{
    free, pro, longPro, swap1, swap, swap2, rif, yamaguchi, soosyrv8, taraguchi10};

}  // namespace

bool Area::contains(Point point, Size size) const {
    const Point centre = size.centre();
    const int distance =
        std::max(std::abs(point.column - centre.column), std::abs(point.row - centre.row));
    return side == 0 || (distance <= side / 2) != outside;
}

std::span<const OpeningStep> stepsOf(OpeningRule rule) {
    return stepsByRule[static_cast<std::size_t>(rule)];
}

bool hasSwap(OpeningRule rule) {
    return std::ranges::count(stepsOf(rule), Kind::Choose, &OpeningStep::kind) > 0;
}

int leastSideFor(OpeningRule rule) {
    return stepsOf(rule).front().area.side > 0 ? 9 : minSide;
}

}  // namespace gomoku
