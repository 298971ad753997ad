#include <gtest/gtest.h>

#include "core/engine/search_board.h"
#include "core/training/fit.h"
#include "core/training/self_play.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using namespace training;

TrainingGame selfPlayGame(std::uint64_t index) {
    return playSelf(mixedRules(index), engine::Weights::builtIn(), 200, index);
}

TEST(SelfPlay, FollowsItsSeedAndSurvivesAShard) {
    EXPECT_EQ(selfPlayGame(1), selfPlayGame(1));
    EXPECT_NE(selfPlayGame(1), selfPlayGame(3));
    EXPECT_EQ(parseTrainingGame(toLine(selfPlayGame(1))), selfPlayGame(1));
}

TEST(Shard, RefusesALineThatIsNoGame) {
    for (const char* line :
         {"", "renju 15 grey h8", "renju 99 draw", "renju 15 draw h8 h8", "renju 15 draw h8:x"}) {
        EXPECT_EQ(parseTrainingGame(line), std::nullopt) << line;
    }
}

TEST(Fit, LowersBothLossesAndExportsWhatItLearnt) {
    std::vector<Sample> samples;
    for (std::uint64_t index = 0; index < 20; ++index) {
        std::ranges::move(samplesOf(selfPlayGame(index), 0), std::back_inserter(samples));
    }
    TableModel model;
    const Loss before = model.loss(samples);
    for (int step = 0; step < 30; ++step) model.learn(samples, 0.01F);
    EXPECT_LT(model.loss(samples).value, before.value - 0.03);
    EXPECT_LT(model.loss(samples).policy, before.policy - 0.5);

    // With a certain win as the target, the loss gives away the model's own chance.
    const std::string moves = "h8 h9 i9 g7 i7";
    const Sample sample = samplesOf(parseTrainingGame("renju 15 white " + moves + " i8:0").value(), 1).at(0);
    const double chance = std::exp(-model.loss({&sample, 1}).value);
    EXPECT_NEAR(engine::winChance(engine::SearchBoard(after(moves, renju), *model.toWeights()).evaluate()),
                chance, 0.005);
}

}  // namespace
}  // namespace gomoku::test
