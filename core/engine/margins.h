#pragma once

#include <array>
#include <string_view>

namespace gomoku::engine {

/// The numbers by which the search prunes and reduces: scores, depths and counts of moves. The
/// steps are those of searcher.cpp. Each field has the name under which `gomoku-cli tune` prints
/// and stores it. They are tuned together with the rules that use them, which gains 86 +- 31 Elo,
/// and at 20,000 nodes a move, which adds 21 +- 11. Change them only with a match.
struct Margins {
    // The depth that a move uses up under pressure. Answering a three leaves little choice.
    float costAgainstOpenThree = 0.43F;
    float costAgainstFourThree = 0.89F;
    float extensionOfThreat = 0.13F;

    // Step 7, razoring.
    float razorBase = 99;
    float razorPerDepth = 85;

    // Step 8, reverse futility pruning. "Pressed" is against an open three, and "free" otherwise.
    float futilityPerDepth = 34;
    float futilityImprovingDepth = 0.47F;
    float futilityPressed = 150;
    float futilityFree = -29;
    float marginByScore = 0.28F;

    // Steps 8 and 19: how far a score above beta is blended towards it.
    float futilityBlend = 0.36F;
    float cutoffBlend = 0.73F;

    // Step 4: how much shallower a table entry may be, by its distance from the window.
    float storedDepthByLead = 0.5F;
    // Step 9, null-move pruning.
    float passReduction = 2.28F;

    // Step 13, late move pruning: by move count, and by policy gap ("doubt").
    float movesBase = 1.31F;
    float movesPerDepth = 1.25F;
    float movesPerDepthImproving = 2.46F;
    float doubtBase = 1.82F;
    float doubtPerDepth = 0.62F;
    float doubtByDeficit = 1.19F;

    // Step 16, late move reductions. "AtCutoff" is at a cut node.
    float reductionBase = -0.29F;
    float reductionByLateness = 0.44F;
    float reductionByDoubt = 0.15F;
    float reductionByDeficit = 0.08F;
    float reductionAtCutoff = 0.32F;
    float reductionNotImproving = 0.53F;
    float reductionOfDefence = 0.24F;
    float reliefOfThreat = 0.71F;
    // Step 11, internal iterative reduction.
    float reductionWithoutMove = 0.6F;
    // For a node's remaining moves, once one has raised alpha.
    float reductionAfterGain = 0.81F;

    // For the second search of a reduced move, by how well it did in the first.
    float extensionOfSurprise = 0.42F;
    float reductionOfNearTie = 0.64F;

    // Step 12, singular extensions.
    float singularMarginPerDepth = 7.92F;
    float singularExtension = 0.7F;
    float reductionOfNonSingular = 1.22F;

    // Move ordering. The bonuses are logarithms of odds, like the policy.
    float historyWeight = 2.09F;
    float killerBonus = 0.72F;
    float counterBonus = 1.32F;
    float historyRate = 0.021F;

    // Iterative deepening and aspiration windows.
    float depthPerIteration = 1.65F;
    float reductionAfterFailHigh = 0.28F;

    // How much wider each pruning is, and how much smaller a reduction, for each unit of
    // `Evaluator::sharpness`. With the other margins tuned to them, these gain 65 +- 21 Elo.
    float futilityBySharpness = 103;
    float razorBySharpness = 113;
    float movesBySharpness = 0.89F;
    float doubtBySharpness = 0.42F;
    float reliefBySharpness = 0.3F;

    // Step 5: the share of the correction history that is added. It gains 11 +- 21 Elo.
    float correctionWeight = 0.4F;
};

/// A margin's name, and the range within which the tuner may move it.
struct TunableMargin {
    std::string_view name;
    float Margins::* value;
    float least;
    float most;
};

/// A stored tuning is replayed with these ranges and in this order.
inline constexpr auto tunableMargins = std::to_array<TunableMargin>({
    {"costAgainstOpenThree", &Margins::costAgainstOpenThree, 0.1F, 1.1F},
    {"costAgainstFourThree", &Margins::costAgainstFourThree, 0.2F, 1.6F},
    {"extensionOfThreat", &Margins::extensionOfThreat, -0.5F, 0.6F},
    {"razorBase", &Margins::razorBase, 0, 200},
    {"razorPerDepth", &Margins::razorPerDepth, 10, 160},
    {"futilityPerDepth", &Margins::futilityPerDepth, 10, 140},
    {"futilityImprovingDepth", &Margins::futilityImprovingDepth, -1, 2},
    {"futilityPressed", &Margins::futilityPressed, -50, 250},
    {"futilityFree", &Margins::futilityFree, -150, 50},
    {"marginByScore", &Margins::marginByScore, 0, 1.5F},
    {"futilityBlend", &Margins::futilityBlend, 0, 0.9F},
    {"cutoffBlend", &Margins::cutoffBlend, 0, 3},
    {"storedDepthByLead", &Margins::storedDepthByLead, 0, 3},
    {"passReduction", &Margins::passReduction, 1, 6},
    {"movesBase", &Margins::movesBase, 1, 6},
    {"movesPerDepth", &Margins::movesPerDepth, 0.3F, 3},
    {"movesPerDepthImproving", &Margins::movesPerDepthImproving, 0.5F, 5},
    {"doubtBase", &Margins::doubtBase, 0.5F, 7},
    {"doubtPerDepth", &Margins::doubtPerDepth, 0.1F, 1.6F},
    {"doubtByDeficit", &Margins::doubtByDeficit, 0, 3},
    {"reductionBase", &Margins::reductionBase, -1.5F, 1},
    {"reductionByLateness", &Margins::reductionByLateness, 0, 1},
    {"reductionByDoubt", &Margins::reductionByDoubt, 0, 0.5F},
    {"reductionByDeficit", &Margins::reductionByDeficit, -0.5F, 1.5F},
    {"reductionAtCutoff", &Margins::reductionAtCutoff, -0.5F, 2},
    {"reductionNotImproving", &Margins::reductionNotImproving, -0.5F, 2},
    {"reductionOfDefence", &Margins::reductionOfDefence, -1, 2},
    {"reliefOfThreat", &Margins::reliefOfThreat, -1, 2},
    {"reductionWithoutMove", &Margins::reductionWithoutMove, 0, 2},
    {"reductionAfterGain", &Margins::reductionAfterGain, 0, 3},
    {"extensionOfSurprise", &Margins::extensionOfSurprise, 0, 2},
    {"reductionOfNearTie", &Margins::reductionOfNearTie, 0, 2},
    {"singularMarginPerDepth", &Margins::singularMarginPerDepth, 1, 20},
    {"singularExtension", &Margins::singularExtension, 0, 1.5F},
    {"reductionOfNonSingular", &Margins::reductionOfNonSingular, 0, 3},
    {"historyWeight", &Margins::historyWeight, 0, 5},
    {"killerBonus", &Margins::killerBonus, 0, 3},
    {"counterBonus", &Margins::counterBonus, 0, 3},
    {"historyRate", &Margins::historyRate, 0.002F, 0.06F},
    {"depthPerIteration", &Margins::depthPerIteration, 0.7F, 2.2F},
    {"reductionAfterFailHigh", &Margins::reductionAfterFailHigh, 0, 2},
    {"futilityBySharpness", &Margins::futilityBySharpness, -40, 160},
    {"razorBySharpness", &Margins::razorBySharpness, -40, 160},
    {"reliefBySharpness", &Margins::reliefBySharpness, -0.5F, 1.5F},
    {"doubtBySharpness", &Margins::doubtBySharpness, -1, 2},
    {"correctionWeight", &Margins::correctionWeight, 0, 1},
    {"movesBySharpness", &Margins::movesBySharpness, -1.5F, 3},
});

static_assert(sizeof(Margins) == tunableMargins.size() * sizeof(float),
              "every margin can be tuned");

}  // namespace gomoku::engine
