#include <set>

#include <gtest/gtest.h>

#include "core/engine/bench.h"
#include "core/engine/correction_history.h"
#include "core/engine/levels.h"
#include "core/engine/search_threads.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using namespace engine;

SearchResult search(const std::string& black, const std::string& white, Colour turn,
                    WinRule rule = WinRule::Freestyle) {
    return Engine().search(Position({.winRule = rule}, boardWith(black, white), turn),
                           {.nodes = 20'000});
}

TEST(Search, WinsBeforeItBlocks) {
    const SearchResult result = search("a1 b1 c1 d1", "h8 h9 h10 h11", Colour::Black);
    EXPECT_EQ(result.bestMove(), at("e1"));
    EXPECT_EQ(result.lines.front().score, winIn(1));
}

TEST(Search, TreatsAnOverlineAsEachRuleSays) {
    const auto move = [](WinRule rule) {
        return search("c3 d3 e3 g3 h3 i10", "j10 k10 l10 m10", Colour::Black, rule).bestMove();
    };
    EXPECT_EQ(move(WinRule::Freestyle), at("f3"));
    EXPECT_EQ(move(WinRule::CaroLong), at("f3"));
    EXPECT_EQ(move(WinRule::Standard), at("n10"));
    EXPECT_EQ(move(WinRule::Renju), at("n10"));
}

TEST(Search, WinsByADoubleThreeExceptAsBlackInRenju) {
    EXPECT_TRUE(isWin(search("f8 g8 h9 h10", "a1 a15 o1 o15", Colour::Black).lines.front().score));
    EXPECT_NE(search("f8 g8 h9 h10", "a1 a15 o1 o15", Colour::Black, WinRule::Renju).bestMove(),
              at("h8"));
}

TEST(Search, MakesAFourThatBlackCouldBlockOnlyWithAFoul) {
    const SearchResult result =
        search("f8 g8 h9 h10 m3", "j6 k5 l4", Colour::White, WinRule::Renju);
    EXPECT_EQ(result.bestMove(), at("i7"));
    EXPECT_EQ(result.lines.front().score, winIn(3));
}

TEST(Search, AlwaysGivesALegalMoveIfThereIsOne) {
    Random random(1);
    Engine engine(1U << 16U);
    for (int round = 0; round < 400; ++round) {
        const Rules rules{{random.between(5, round % 10 == 0 ? maxSide : 9), random.between(5, 9)},
                          5,
                          winRules.at(round % 5)};
        const Position position =
            randomPosition(rules, random.between(0, rules.size.area()), random);
        const auto move =
            engine.search(position, {.nodes = 300, .threads = 1 + round % 2}).bestMove();
        ASSERT_EQ(move.has_value(), !position.mustPass());
        EXPECT_FALSE(move && position.moveError(Action::place(position.turn(), *move))) << round;
    }
}

TEST(Search, GivesSeveralDifferentLinesBestFirst) {
    const SearchResult result = Engine().search(after("h8 i9 f6"), {.depth = 6, .lines = 4});
    std::set<Point> firstMoves;
    for (const ScoredLine& line : result.lines) {
        firstMoves.insert(line.moves.front());
        EXPECT_NO_THROW(after("h8 i9 f6 " + toText(line.moves)));
    }
    EXPECT_EQ(firstMoves.size(), 4U);
    EXPECT_TRUE(std::ranges::is_sorted(result.lines, std::greater{}, &ScoredLine::score));
}

TEST(Search, KeepsToANodeLimit) {
    const std::uint64_t nodes = Engine().search(after("h8 i9 f6"), {.nodes = 5000}).nodes;
    EXPECT_GE(nodes, 5000U);
    EXPECT_LT(nodes, 5400U);
}

TEST(Search, MovesAtOnceWhereNoFiveFits) {
    const auto depthWith = [](const std::string& black, const std::string& white) {
        const Position position({.size = {5, 5}}, boardWith(black, white, {5, 5}), Colour::Black);
        return Engine().search(position, {.time = std::chrono::hours(1), .depth = 3}).depth;
    };
    // Each colour has a stone in every row, column and long diagonal.
    EXPECT_EQ(depthWith("a1 b3 c5 d2 e4", "a2 b4 c1 d3 e5"), 1);
    EXPECT_EQ(depthWith("a1 b3 c5 d2", "a2 b4 c1 d3"), 3);
}

TEST(Search, StopsWithinAFewHundredNodesWhenTold) {
    std::stop_source stop;
    std::uint64_t nodesAtStop = 0;
    const SearchResult result =
        Engine().search(after("h8 i9 f6"), {}, stop.get_token(), [&](const SearchResult& sofar) {
            if (sofar.depth == 8 && stop.request_stop()) nodesAtStop = sofar.nodes;
        });
    EXPECT_LT(result.nodes, nodesAtStop + 400);
    EXPECT_TRUE(result.bestMove());
    EXPECT_TRUE(Engine().search(after("h8"), {}, stop.get_token()).bestMove())
        << "even if it was told before it began";
}

TEST(Search, SeveralThreadsEndAtTheDepthAskedWithEveryLine) {
    const Position position = after("h8 i9 f6");
    for (int depth = 1; depth <= 8; ++depth) {
        const SearchResult result =
            Engine(1U << 16U).search(position, {.depth = depth, .lines = 3, .threads = 3});
        EXPECT_EQ(result.depth, depth);
        ASSERT_EQ(result.lines.size(), 3U);
        EXPECT_TRUE(std::ranges::is_sorted(result.lines, std::greater(), &ScoredLine::score));
    }
}

TEST(Search, SeveralThreadsLeadWithTheWinningMoveAtEveryDepth) {
    const Position doubleThree = after("f8 a1 g8 a15 h9 o1 h10 o15");
    for (int depth = 5; depth <= 12; ++depth) {
        const SearchResult result =
            Engine(1U << 16U).search(doubleThree, {.depth = depth, .threads = 3});
        EXPECT_EQ(result.bestMove(), at("h8")) << depth;
        EXPECT_EQ(result.lines.front().score, winIn(5)) << depth;
    }
}

TEST(TranspositionTable, KeepsTheSharpnessOfAStaticEvaluationAndNeverTakesItForAMove) {
    TranspositionTable table(1024);
    table.store(7, 0, {.score = 30, .bound = Bound::Exact, .sharpness = -1.25F});
    EXPECT_EQ(table.find(7, 0)->sharpness, -1.25F);
    EXPECT_EQ(table.find(7, 0)->move, noCell);
    table.store(7, 0, {.score = 10, .depth = 2, .bound = Bound::Upper});
    EXPECT_EQ(table.find(7, 0)->move, noCell);
}

TEST(CorrectionHistory, NearsItsShareOfTheUsualErrorAfterTheSameMove) {
    CorrectionHistory history(0.5F);
    for (int search = 0; search < 100; ++search) history.record(Colour::Black, 5, -81, 3);
    EXPECT_EQ(history.of(Colour::Black, 5), -40);
    EXPECT_EQ(history.of(Colour::Black, 6), 0);
    EXPECT_EQ(history.of(Colour::White, 5), 0);
}

TEST(RootProgress, SharesTheDeepestMoveOrderButNotNodeCounts) {
    RootProgress progress;
    progress.publish(
        5, {{.cell = 2, .score = 30, .nodes = 900}, {.cell = 1, .score = 10, .nodes = 100}});
    progress.publish(4, {{.cell = 1, .score = 70}, {.cell = 2}});

    std::vector<RootMove> own{{.cell = 1, .nodes = 7}, {.cell = 2, .nodes = 8}};
    EXPECT_EQ(progress.adopt(own), 5);
    EXPECT_EQ(std::tuple(own[0].cell, own[0].score, own[0].nodes), std::tuple(2, 30, 8U));
    EXPECT_EQ(std::tuple(own[1].cell, own[1].score, own[1].nodes), std::tuple(1, 10, 7U));
}

TEST(RootProgress, KeepsTheBestMoveOfAnUnfinishedDepthWhicheverThreadFoundIt) {
    RootProgress progress;
    progress.offerBest(5, {.cell = 1, .score = 20});
    progress.offerBest(5, {.cell = 3, .score = 50});
    progress.offerBest(5, {.cell = 2, .score = 40});
    progress.offerBest(4, {.cell = 2, .score = 90});

    std::vector<RootMove> own{{.cell = 1}, {.cell = 2}, {.cell = 3}};
    progress.moveBestToFront(6, own);
    EXPECT_EQ(own[0].cell, 1) << "a whole depth is worth more";
    progress.moveBestToFront(5, own);
    EXPECT_EQ(std::tuple(own[0].cell, own[1].cell, own[2].cell), std::tuple(3, 1, 2));
    EXPECT_EQ(own[0].score, 50);
}

TEST(Search, SeveralThreadsShareTheWorkAndAllStopWhenTold) {
    Engine engine(1U << 16U);  // So small that the threads keep meeting in it.
    std::stop_source stop;
    const SearchResult result = engine.search(after("h8 i9 f6"), {.threads = 4}, stop.get_token(),
                                              [&](const SearchResult& sofar) {
                                                  if (sofar.depth >= 10) stop.request_stop();
                                              });
    EXPECT_GE(result.depth, 10);
    EXPECT_NO_THROW(after("h8 i9 f6 " + toText(result.lines.front().moves)));

    const Position doubleThree = after("f8 a1 g8 a15 h9 o1 h10 o15");
    EXPECT_TRUE(isWin(engine.search(doubleThree, {.depth = 8, .threads = 4}).lines.front().score));
}

TEST(Search, StartsFromWhatPonderingHasFound) {
    // Pondering ends by itself here, because White is lost.
    const std::string moves = "h8 a1 i9 a15 j8";
    const auto nodesToWin = [&](std::optional<int> ponderingLevel) {
        std::uint64_t nodes = 0;
        for (const char* reply : {" i8", " k7", " h10", " g7", " j10"}) {
            Engine engine;
            if (ponderingLevel)
                ponder(engine, after(moves), {.level = *ponderingLevel, .seed = 7}, {});
            nodes += engine.search(after(moves + reply), {.noise = 4, .seed = 7}).nodes;
        }
        return nodes;
    };
    const std::uint64_t usual = nodesToWin(std::nullopt);
    EXPECT_EQ(nodesToWin(highestLevel - 1), usual);
    EXPECT_LT(nodesToWin(highestLevel), usual);
}

// A change that is meant to alter the search or the weights needs a match, and then a new count
// here.
TEST(Bench, NodeCountIsPinned) {
    EXPECT_EQ(runBench().nodes, 2'942'249U);
}

TEST(Bench, EachLevelHasAFingerprintOfItsOwn) {
    std::set<std::uint64_t> fingerprints;
    for (int level = lowestLevel; level <= highestLevel; ++level)
        fingerprints.insert(fingerprintOf(level));
    EXPECT_EQ(std::ssize(fingerprints), highestLevel);
    EXPECT_TRUE(fingerprints.contains(fingerprintOf(4)));
}

}  // namespace
}  // namespace gomoku::test
