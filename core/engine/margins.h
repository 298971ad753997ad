#pragma once

#include <array>
#include <string_view>

namespace gomoku::engine {

/// The numbers by which the search prunes and reduces: scores, depths and counts of moves. They were
/// tuned together by self-play. Change them only with a match.
struct Margins {
    // The depth that a move uses up under pressure. Answering a three leaves little choice.
    float costAgainstOpenThree = 0.35F;
    float costAgainstFourThree = 1.1F;

    float razorBase = 38;
    float razorPerDepth = 61;

    float futilityPerDepth = 54;
    float futilityImprovingDepth = 0.45F;
    float futilityPressed = 70;
    float futilityFree = -16;

    float movesBase = 1.3F;
    float movesPerDepth = 1.2F;
    float movesPerDepthImproving = 2.1F;
    float doubtBase = 3.1F;
    float doubtPerDepth = 0.66F;

    float reductionByLateness = 0.4F;
    float reductionByDoubt = 0.175F;
    float principalRelief = 0.6F;
    float reductionAtCutoff = 0.55F;
    float reductionOfDelay = 0.4F;
    float reductionWithoutMove = 0.6F;

    float singularMarginPerDepth = 7;
    float singularExtension = 0.4F;
};

/// A margin as a tuner sees it.
struct TunableMargin {
    std::string_view name;
    float Margins::*value;
    float least;
    float most;
};

inline constexpr auto tunableMargins = std::to_array<TunableMargin>({
    {"costAgainstOpenThree", &Margins::costAgainstOpenThree, 0.1F, 1.1F},
    {"costAgainstFourThree", &Margins::costAgainstFourThree, 0.2F, 1.6F},
    {"razorBase", &Margins::razorBase, 0, 200},
    {"razorPerDepth", &Margins::razorPerDepth, 10, 160},
    {"futilityPerDepth", &Margins::futilityPerDepth, 10, 140},
    {"futilityImprovingDepth", &Margins::futilityImprovingDepth, 0, 2},
    {"futilityPressed", &Margins::futilityPressed, -50, 200},
    {"futilityFree", &Margins::futilityFree, -100, 100},
    {"movesBase", &Margins::movesBase, 1, 6},
    {"movesPerDepth", &Margins::movesPerDepth, 0.3F, 3},
    {"movesPerDepthImproving", &Margins::movesPerDepthImproving, 0.5F, 5},
    {"doubtBase", &Margins::doubtBase, 0.5F, 7},
    {"doubtPerDepth", &Margins::doubtPerDepth, 0.1F, 1.6F},
    {"reductionByLateness", &Margins::reductionByLateness, 0, 1},
    {"reductionByDoubt", &Margins::reductionByDoubt, 0, 0.5F},
    {"principalRelief", &Margins::principalRelief, 0, 2},
    {"reductionAtCutoff", &Margins::reductionAtCutoff, 0, 2},
    {"reductionOfDelay", &Margins::reductionOfDelay, 0, 2},
    {"reductionWithoutMove", &Margins::reductionWithoutMove, 0, 2},
    {"singularMarginPerDepth", &Margins::singularMarginPerDepth, 1, 20},
    {"singularExtension", &Margins::singularExtension, 0, 1},
});

static_assert(sizeof(Margins) == tunableMargins.size() * sizeof(float), "every margin can be tuned");

}  // namespace gomoku::engine
