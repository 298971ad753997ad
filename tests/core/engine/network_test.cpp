#include <set>

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "core/engine/engine.h"
#include "core/engine/network/evaluator.h"
#include "core/rules/symmetry.h"
#include "tests/support/positions.h"
#include "tests/support/property.h"
#include "tests/support/released_weights.h"

namespace gomoku::test {
namespace {

using namespace engine;

/// The value, and then the score of each empty cell.
std::vector<int> opinionOf(Evaluator& evaluator, const SearchBoard& board) {
    std::vector<Cell> cells;
    for (const Cell cell : board.emptyCells()) cells.push_back(cell);
    std::vector<int> opinion(cells.size());
    evaluator.scoreMoves(cells, Pressure::Free, opinion);
    opinion.insert(opinion.begin(), evaluator.evaluate());
    return opinion;
}

Score valueOf(const Position& position) {
    const SearchBoard board(position);
    return Evaluator(board, Weights::builtIn()).evaluate();
}

Rules randomRules(Random& random) {
    return {{random.between(5, maxSide), random.between(5, maxSide)},
            5,
            winRules.at(random.between(0, 4))};
}

RC_GTEST_PROP(Evaluator, IncrementalUpdatesEqualAFreshEvaluation, (std::uint64_t seed)) {
    Random random(seed);
    const Rules rules = randomRules(random);
    SearchBoard board(randomPosition(rules, rules.size.area() / 8, random));
    Evaluator follower(board, Weights::builtIn());
    const int firstPly = board.ply();
    for (int step = 0; step < 60 && board.emptyCount() > 1; ++step) {
        const Cell cell = toCell(rules.size.points().at(random.next() % rules.size.area()));
        if (board.ply() > firstPly && random.between(0, 2) == 0) {
            board.undo();
        } else {
            board.play(board.emptyCells().contains(cell) ? cell : noCell);
        }
        // So that it has several moves and undos to catch up with.
        if (random.between(0, 2) > 0) continue;
        Evaluator fresh(board, Weights::builtIn());
        RC_ASSERT(opinionOf(follower, board) == opinionOf(fresh, board));
    }
}

RC_GTEST_PROP(Evaluator, IsTheSameHoweverTheBoardIsTurned, (std::uint64_t seed)) {
    Random random(seed);
    const Position position = randomPosition(randomRules(random), 20, random);
    const Symmetry symmetry{random.between(0, 1) == 1, random.between(0, 3)};
    Rules rules = position.rules();
    rules.size = symmetry.apply(rules.size);
    Board turned(rules.size);
    for (const Point point : position.rules().size.points()) {
        turned.set(symmetry.apply(point, position.rules().size), position.board().at(point));
    }
    RC_ASSERT(valueOf(Position(rules, turned, position.turn())) == valueOf(position));
}

TEST(Evaluator, IgnoresEmptySpaceFarFromTheStones) {
    // The sizes differ by whole tiles.
    const std::string moves = "h8 i9 h9 i8 g7";
    EXPECT_EQ(valueOf(after(moves, {.size = {18, 18}})), valueOf(after(moves, {.size = {21, 18}})));
}

TEST(Tiling, IsTheSameFromEitherEndOfEverySide) {
    for (int side = 5; side <= maxSide; ++side) {
        const Tiling tiling({side, side});
        ASSERT_LE(tiling.count(), maxTileCount);
        for (const Point point : Size{side, side}.points()) {
            const Point opposite{side - 1 - point.column, side - 1 - point.row};
            EXPECT_EQ(tiling.tileOf(toCell(point)) + tiling.tileOf(toCell(opposite)),
                      tiling.count() - 1);
        }
    }
}

Rings::Kind ringRoundCentre(const std::string& black, const std::string& white) {
    Rings rings({15, 15});
    const Board board = boardWith(black, white);
    for (const Point point : board.size().points()) {
        if (const auto stone = board.at(point)) rings.place(toCell(point), *stone);
    }
    return rings.kind(toCell(at("h8")));
}

TEST(Rings, SeeOnlyAKnightsMoveAwayAndAreTheSameTurned) {
    EXPECT_EQ(ringRoundCentre("h9 i9 j10", "j8 k9"), 0);
    EXPECT_EQ(ringRoundCentre("i10", "j9"), ringRoundCentre("f7", "g6"));
    EXPECT_NE(ringRoundCentre("i10", "j9"), ringRoundCentre("i10", "g10"));
    EXPECT_EQ(Rings::seenBy(Colour::White, ringRoundCentre("i10 j9", "g6")),
              ringRoundCentre("g6", "i10 j9"));
    EXPECT_EQ(ringRoundCentre("", "i10 j9 j7 i6 g6 f7 f9 g10"), ringKindCount - 1);
}

TEST(Evaluator, EveryInstructionSetGivesTheSameSearch) {
    std::set<std::pair<std::uint64_t, Score>> outcomes;
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    for (const std::int64_t target : targets) {
        hwy::SetSupportedTargetsForTest(target);
        const SearchResult result = Engine().search(after("h8 h9 j10 i9 i11", renju), {.depth = 9});
        outcomes.emplace(result.nodes, result.lines.front().score);
    }
    hwy::SetSupportedTargetsForTest(0);
    EXPECT_EQ(outcomes.size(), 1U);
    EXPECT_EQ(targets.back(), HWY_STATIC_TARGET) << "the one for any processor is among them";
}

TEST(Weights, AreReadBackFromTheirFileAndOtherFilesAreRefused) {
    const std::string bytes = Weights::builtIn().toBytes();
    EXPECT_EQ(Weights::fromBytes(bytes)->toBytes(), bytes);
    EXPECT_EQ(Weights(*Weights::builtIn().toFloats()).toBytes(), bytes);
    EXPECT_EQ(Weights::fromBytes(bytes.substr(1)), nullptr);
    EXPECT_EQ(Weights::fromBytes(bytes.substr(0, bytes.size() - 1)), nullptr);
    EXPECT_EQ(Weights::fromBytes(releasedWeightsFile() + '\n'), nullptr);
}

TEST(Weights, Version1FilesEvaluateAsTheyDidInTheirRelease) {
    struct Opinion {
        WinRule rule;
        const char* moves;
        Score value;
        int scoreSum;  ///< Of each empty point's score times its place among them.
    };
    const char* const blackToMove = "h8 h9 j10 i9 i11 k9 j9 j8";
    const char* const whiteToMove = "c3 d4 e3 d2 d3 f3 b3";
    const std::unique_ptr<Weights> weights = Weights::fromBytes(releasedWeightsFile());
    ASSERT_NE(weights, nullptr);
    for (const Opinion then : {Opinion{WinRule::Freestyle, blackToMove, 129, 1'707'256},
                               Opinion{WinRule::Freestyle, whiteToMove, 193, -1'703'284},
                               Opinion{WinRule::Standard, blackToMove, 128, 1'675'322},
                               Opinion{WinRule::Renju, blackToMove, 32, 2'016'674},
                               Opinion{WinRule::Renju, whiteToMove, 232, -1'754'151},
                               Opinion{WinRule::Caro, whiteToMove, 108, -1'660'384},
                               Opinion{WinRule::CaroLong, blackToMove, 95, 1'231'630}}) {
        const SearchBoard board(after(then.moves, {.winRule = then.rule}));
        Evaluator evaluator(board, *weights);
        const std::vector<int> opinion = opinionOf(evaluator, board);
        int scoreSum = 0;
        for (int place = 1; place < std::ssize(opinion); ++place)
            scoreSum += place * opinion[place];
        EXPECT_EQ(opinion.front(), then.value) << toText(then.rule) << ' ' << then.moves;
        EXPECT_EQ(scoreSum, then.scoreSum) << toText(then.rule) << ' ' << then.moves;
    }
}

}  // namespace
}  // namespace gomoku::test
