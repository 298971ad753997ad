#include <algorithm>
#include <fstream>
#include <functional>
#include <map>
#include <set>

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "core/engine/network/evaluator.h"
#include "core/training/fit.h"
#include "core/training/pattern_pieces.h"
#include "core/training/self_play.h"
#include "tests/support/positions.h"
#include "tests/support/released_weights.h"

namespace gomoku::test {
namespace {

using namespace training;

TrainingGame selfPlayGame(std::uint64_t index) {
    return playSelf(mixedRules(index), engine::Weights::builtIn(), 200, index);
}

engine::SearchBoard boardOf(const Sample& sample) {
    engine::SearchBoard board{Position(sample.game->rules)};
    for (int move = 0; move < sample.stones; ++move) board.play(sample.game->cells[move]);
    return board;
}

TEST(SelfPlay, IsFixedByItsSeedAndIsReadBackFromAShard) {
    EXPECT_EQ(selfPlayGame(1), selfPlayGame(1));
    EXPECT_NE(selfPlayGame(1), selfPlayGame(3));
    EXPECT_EQ(parseTrainingGame(toLine(selfPlayGame(1))), selfPlayGame(1));
}

TEST(SelfPlay, WithoutExploringEveryMoveAfterTheOpeningIsSearched) {
    const auto isSearched = [](const TrainingGame::Move& move) { return move.score.has_value(); };
    const auto searchesThroughout = [&](double exploringShare) {
        const TrainingGame game = playSelf({}, engine::Weights::builtIn(), 200, 1, exploringShare);
        return std::ranges::is_partitioned(game.moves, std::not_fn(isSearched));
    };
    EXPECT_TRUE(searchesThroughout(0));
    EXPECT_FALSE(searchesThroughout(0.4));
}

TEST(SideLines, BranchFromTheGameAreFixedByTheirSeedAndAreReadBack) {
    const TrainingGame game = selfPlayGame(1);
    const auto linesBy = [&](std::uint64_t seed) {
        return sideLines(game, 8, engine::Weights::builtIn(), 100, seed);
    };
    EXPECT_EQ(linesBy(1), linesBy(1));
    EXPECT_NE(linesBy(1), linesBy(2));
    for (const TrainingGame& line : linesBy(1)) {
        EXPECT_EQ(line.moves.front().point, game.moves.front().point);
        const auto isSearched = [](const TrainingGame::Move& move) {
            return move.score.has_value();
        };
        EXPECT_LE(std::ranges::count_if(line.moves, isSearched), 3);
        EXPECT_EQ(parseTrainingGame(toLine(line)), line);
    }
}

TEST(SideLines, TeachTheirScoresAndNoResult) {
    const TrainingGame line = parseTrainingGame("freestyle 15 unfinished h8 i9:200").value();
    EXPECT_NEAR(samplesOf(line, 0.5).at(0).chance, 0.731, 0.001);
}

TEST(Shard, RefusesALineThatIsNoGame) {
    for (const char* line : {"", "renju 15 grey h8", "renju 99 draw", "renju 15 draw h8 h8",
                             "renju 15 draw h8:x", "renju 15 draw h8/i9:3", "renju 15 draw h8:5/i9",
                             "renju 15 draw h8:5/z30:1", "renju 15 draw h8 i9:5/h8:1"}) {
        EXPECT_EQ(parseTrainingGame(line), std::nullopt) << line;
    }
}

TEST(Shard, FromTheFirstReleaseIsStillRead) {
    std::ifstream shard(GOMOKU_SOURCE_DIR "/tests/fixtures/0.1.0/training/shard.txt");
    int games = 0;
    for (std::string line; std::getline(shard, line); ++games) {
        EXPECT_EQ(toLine(parseTrainingGame(line).value()), line);
    }
    EXPECT_EQ(games, 10);
}

TEST(MoveShares, FollowTheScoresOfTheRunnersUp) {
    const TrainingGame game =
        parseTrainingGame("freestyle 15 draw h8:30/i9:30/g9:-10/a1:-29990").value();
    const std::vector<MoveShare> shares = moveShares(game.moves.front());
    ASSERT_EQ(shares.size(), 4U);
    EXPECT_EQ(shares[0].cell, engine::toCell(at("h8")));
    EXPECT_NEAR(shares[0].share, 0.422, 0.001);
    EXPECT_NEAR(shares[1].share, 0.422, 0.001);
    EXPECT_NEAR(shares[2].share, 0.155, 0.001);
    EXPECT_EQ(shares[3].share, 0);
}

TEST(Samples, TakeHindsightFromLaterScoresUpToARandomMove) {
    const TrainingGame game =
        parseTrainingGame("freestyle 15 draw h8 i9:0 j8:200 c3 k11:-400").value();
    const std::vector<Sample> samples = samplesOf(game, 0, 0.5);
    ASSERT_EQ(samples.size(), 3U);
    EXPECT_NEAR(samples[0].chance, (0.5 + 0.269) / 2, 0.001);
    EXPECT_NEAR(samples[1].chance, 0.731, 0.001);
    EXPECT_NEAR(samples[2].chance, 0.119, 0.001);
}

TEST(Samples, LeaveOutAPlainVcfButNoOtherWin) {
    const std::string vcf = "freestyle 15 black h8 g8 i8 a1 j8 a15 k9 o1 k10 o15 a8 h1 b8 h15";
    const auto countWith = [&](const std::string& rest) {
        return samplesOf(parseTrainingGame(vcf + rest).value(), 0).size();
    };
    // A four of White's own keeps the four-three from being seen without search.
    EXPECT_EQ(countWith(" c5 b1 e14 c1 k8:29995"), 0U);
    EXPECT_EQ(countWith(" c5 b1 e14 k8 k11:29985"), 1U);
}

TEST(Pieces, AreAllUsedAndSharedByLikePatterns) {
    std::set<int> used;
    for (int pattern = 0; pattern < engine::patternCount; ++pattern)
        used.insert(piecesOf(pattern).begin(), piecesOf(pattern).end());
    EXPECT_EQ(used.size(), pieceCount);
    EXPECT_EQ(*used.rbegin(), pieceCount - 1);

    const auto piecesAtCentre = [](const std::string& black) {
        const engine::SearchBoard board(Position({}, boardWith(black, ""), Colour::Black));
        const auto& lines = engine::LineKinds::of(WinRule::Freestyle).descriptions();
        return piecesOf(lines[board.kind(engine::toCell(at("h8")), 0)].pattern[Colour::Black]);
    };
    const Pieces near = piecesAtCentre("g8 j8");
    const auto isNear = [&](int piece) { return std::ranges::count(near, piece) > 0; };
    // Only two pieces reach the fourth cell on one side.
    EXPECT_EQ(std::ranges::count_if(piecesAtCentre("g8 j8 l8"), isNear), 6);
    EXPECT_EQ(std::ranges::count_if(piecesAtCentre("i8 j8 f8 g8"), isNear), 0);
}

class Training : public testing::Test {
protected:
    Training() {
        for (std::uint64_t index = 0; index < 21; ++index) games.push_back(selfPlayGame(index));
        for (const TrainingGame& game : games)
            std::ranges::move(samplesOf(game, 0), std::back_inserter(samples));
    }

    std::vector<TrainingGame> games;
    std::vector<Sample> samples;
};

TEST_F(Training, GradientsMatchNumericalOnes) {
    const std::unique_ptr<Model> model = randomModel(1);
    engine::Random random(1);
    for (float& gate : engine::numbersOf<float>(model->roles[0].gates))
        gate = static_cast<float>(random.fraction() - 0.5);
    model->knees.fill(0.2F);
    // The swing's target follows the value, but is taken as fixed. While the swing's output is
    // zero, its loss is the same for any target.
    for (engine::RoleParameters<float>& role : model->roles) role.swing = {};
    random.shuffle(samples);
    std::map<engine::Role, int> keptOf;
    std::erase_if(samples, [&](const Sample& sample) {
        return ++keptOf[engine::roleOf(sample.game->rules.winRule, colours[sample.stones % 2])] > 3;
    });
    const auto gradient = std::make_unique<Model>();
    lossOn(*model, samples, gradient.get());

    // Along a random direction within each group of parameters, the derivative is a dot product.
    const auto check = [&](const char* name, auto group) {
        const std::span weights = engine::numbersOf<float>(group(*model));
        const std::span derivatives = engine::numbersOf<float>(group(*gradient));
        const std::vector<float> start(weights.begin(), weights.end());
        std::vector<float> direction;
        double expected = 0;
        for (const float derivative : derivatives) {
            expected += derivative * direction.emplace_back(std::copysign(
                                         static_cast<float>(random.fraction()), derivative));
        }
        const auto lossAt = [&](float step) {
            for (std::size_t index = 0; index < start.size(); ++index)
                weights[index] = start[index] + step * direction[index];
            const Loss loss = lossOn(*model, samples);
            return (loss.value + policyWeight * loss.policy + drawWeight * loss.draw +
                    swingWeight * loss.swing) *
                   static_cast<double>(samples.size());
        };
        constexpr float step = 1e-4F;
        EXPECT_GT(expected, 0) << name;
        EXPECT_NEAR((lossAt(step) - lossAt(-step)) / (2 * step), expected, 0.03 * expected) << name;
        lossAt(0);
    };
    check("straight", [](Model& of) -> auto& { return of.straightRows; });
    check("diagonal", [](Model& of) -> auto& { return of.diagonalRows; });
    check("diagonal shapes", [](Model& of) -> auto& { return of.diagonalShapeRows; });
    check("knees", [](Model& of) -> auto& { return of.knees; });
    check("partners", [](Model& of) -> auto& { return of.roles[0].partnerGains; });
    check("swing", [](Model& of) -> auto& { return of.roles[0].swing; });
    check("Renju, Black", [](Model& of) -> auto& { return of.of(engine::Role::RenjuBlack); });
    check("shapes", [](Model& of) -> auto& { return of.roles[0].shapeRows; });
    check("first", [](Model& of) -> auto& { return of.roles[0].first; });
    check("second", [](Model& of) -> auto& { return of.roles[0].second; });
    check("policy", [](Model& of) -> auto& { return of.roles[0].policy; });
    check("nearness", [](Model& of) -> auto& { return of.roles[0].nearness; });
    check("value", [](Model& of) -> auto& { return of.roles[0].value; });
    check("draw", [](Model& of) -> auto& { return of.roles[0].draw; });
    check("rings", [](Model& of) -> auto& { return of.ringRows; });
    check("thresholds", [](Model& of) -> auto& { return of.roles[0].thresholds; });
    check("gates", [](Model& of) -> auto& { return of.roles[0].gates; });
}

TEST_F(Training, EveryInstructionSetGivesTheSameLoss) {
    const std::unique_ptr<Model> model = engine::Weights::builtIn().toFloats();
    const Loss best = lossOn(*model, samples);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const Loss loss = lossOn(*model, samples);
        EXPECT_NEAR(loss.value, best.value, 1e-5) << hwy::TargetName(target);
        EXPECT_NEAR(loss.policy, best.policy, 1e-5) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_F(Training, TheEnginesIntegersAgreeWithTheFloats) {
    const std::unique_ptr<Model> model = engine::Weights::builtIn().toFloats();
    double chanceError = 0;
    double drawError = 0;
    double policyError = 0;
    for (Sample sample : samples) {
        const engine::SearchBoard board = boardOf(sample);
        engine::Evaluator evaluator(board, engine::Weights::builtIn());
        // With a certain win as the target, the loss gives away the model's own chance.
        sample.chance = 1;
        const Loss loss = lossOn(*model, {&sample, 1});
        chanceError +=
            std::abs(engine::networkChance(evaluator.evaluate()) - std::exp(-loss.value));
        const double drawn =
            *sample.game->isDrawn ? std::exp(-loss.draw) : 1 - std::exp(-loss.draw);
        drawError += std::abs(evaluator.drawChance() - drawn);
        if (sample.candidates.isEmpty()) continue;

        const auto logOdds = [&](engine::Cell cell) {
            int score = 0;
            evaluator.scoreMoves({&cell, 1}, sample.pressure, {&score, 1});
            return static_cast<double>(score) / engine::policyScale;
        };
        double odds = 0;
        for (const engine::Cell cell : sample.candidates) odds += std::exp(logOdds(cell));
        double entropy = std::log(odds);
        for (const MoveShare& wanted : sample.shares) {
            entropy -= wanted.share * logOdds(wanted.cell);
        }
        policyError += std::abs(entropy - loss.policy);
    }
    EXPECT_LT(chanceError / static_cast<double>(samples.size()), 0.01);
    EXPECT_LT(drawError / static_cast<double>(samples.size()), 0.01);
    EXPECT_LT(policyError / static_cast<double>(samples.size()), 0.03);
}

TEST_F(Training, SearchesMoveTheValueFurtherWhereTheNetworkFindsItSharp) {
    std::array<double, 2> swings{};
    std::array<int, 2> counts{};
    for (const Sample& sample : samples) {
        const engine::SearchBoard board = boardOf(sample);
        engine::Evaluator evaluator(board, engine::Weights::builtIn());
        const std::size_t isSharp = evaluator.sharpness() > 0 ? 1 : 0;
        swings[isSharp] += std::abs(engine::networkChance(evaluator.evaluate()) - sample.chance);
        ++counts[isSharp];
    }
    EXPECT_GT(swings[1] / counts[1], 1.5 * swings[0] / counts[0]);
}

TEST_F(Training, WeightsOfTheFirstReleaseLearnToSeeNeighbourhoods) {
    samples.resize(40);
    Optimiser optimiser(*engine::Weights::fromBytes(releasedWeightsFile())->toFloats());
    const auto before = std::make_unique<Model>(optimiser.model());
    for (int step = 0; step < 2; ++step) optimiser.learn(samples, 0.01F);

    const auto hasMoved = [](const auto& from, const auto& to) {
        const auto isClose = [](float left, float right) { return std::abs(left - right) < 5e-4F; };
        return !std::ranges::equal(engine::numbersOf<const float>(from),
                                   engine::numbersOf<const float>(to), isClose);
    };
    const Model& after = optimiser.model();
    EXPECT_TRUE(hasMoved(before->ringRows, after.ringRows));
    EXPECT_TRUE(hasMoved(before->roles[0].thresholds, after.roles[0].thresholds));
    EXPECT_TRUE(hasMoved(before->roles[0].gates, after.roles[0].gates));
    EXPECT_TRUE(hasMoved(before->roles[0].draw.weights, after.roles[0].draw.weights));
    EXPECT_TRUE(hasMoved(before->roles[0].swing.weights, after.roles[0].swing.weights));
    EXPECT_TRUE(hasMoved(before->roles[0].partnerGains, after.roles[0].partnerGains));
    EXPECT_TRUE(hasMoved(after.straightRows, after.diagonalRows));
}

TEST_F(Training, LowersBothLosses) {
    Optimiser optimiser(*randomModel(1));
    const Loss before = lossOn(optimiser.model(), samples);
    for (int step = 0; step < 20; ++step) optimiser.learn(samples, 0.004F);
    EXPECT_LT(lossOn(optimiser.model(), samples).value, before.value - 0.03);
    EXPECT_LT(lossOn(optimiser.model(), samples).policy, before.policy - 0.5);
}

TEST_F(Training, AResumedFitEndsAsOneThatNeverStopped) {
    const auto fitOf = [&](int epochs) {
        auto fit = std::make_unique<Fit>(*randomModel(1), FitSettings{.epochs = epochs});
        for (const TrainingGame& game : games) fit->add(game);
        return fit;
    };
    const auto whole = fitOf(2);
    whole->runEpoch();
    const std::string checkpoint = whole->checkpoint();
    whole->runEpoch();

    const auto resumed = fitOf(2);
    EXPECT_FALSE(resumed->resume(checkpoint.substr(0, checkpoint.size() - 1)));
    ASSERT_TRUE(resumed->resume(checkpoint));
    resumed->runEpoch();
    EXPECT_EQ(resumed->epochsDone(), 2);
    EXPECT_TRUE(resumed->checkpoint() == whole->checkpoint());
    EXPECT_FALSE(fitOf(3)->resume(checkpoint));
}

}  // namespace
}  // namespace gomoku::test
