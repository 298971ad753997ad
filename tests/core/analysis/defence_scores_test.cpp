#include "core/analysis/defence_scores.h"

#include <gmock/gmock.h>

#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using testing::UnorderedElementsAreArray;

analysis::DefenceScores scoresOf(const Position& position, std::vector<Point> excluded = {}) {
    engine::Engine engine;
    return analysis::scoreDefences(engine, position,
                                   {.excluded = std::move(excluded), .rounds = 1});
}

std::vector<Point> movesThatHold(const analysis::DefenceScores& scores) {
    std::vector<Point> moves;
    for (const engine::ScoredLine& line : scores.moves.lines) {
        if (!engine::isLoss(line.score)) moves.push_back(line.moves.front());
    }
    return moves;
}

TEST(DefenceScores, AgainstAnOpenThreeOnlyItsBlocksAreScored) {
    const analysis::DefenceScores scores = scoresOf(after("f1 a15 g1 o15 h1"));
    EXPECT_EQ(scores.threat.value().kind, coach::Shape::OpenFour);
    EXPECT_TRUE(scores.isComplete);
    EXPECT_EQ(scores.moves.lines.size(), 2U);
    EXPECT_THAT(movesThatHold(scores), UnorderedElementsAreArray(points("e1 i1")));
    EXPECT_EQ(movesThatHold(scoresOf(after("f1 a15 g1 o15 h1"), points("i1"))), points("e1"));
}

TEST(DefenceScores, AFourThatPreparesTheDefenceCountsAsADefence) {
    // No one stone stops both of Black's threes, but the four on e15 stops one with tempo.
    const Position position({}, boardWith("f15 g15 h15 f1 g1 h1 e10", "e12 e13 e14"),
                            Colour::White);
    EXPECT_EQ(movesThatHold(scoresOf(position)), points("e15"));
}

TEST(DefenceScores, WithoutAThreatEveryNearPointIsScoredBestFirst) {
    const analysis::DefenceScores scores = scoresOf(after("h8"));
    EXPECT_FALSE(scores.threat);
    EXPECT_EQ(scores.moves.lines.size(), 32U);
    EXPECT_TRUE(
        std::ranges::is_sorted(scores.moves.lines, std::greater(), &engine::ScoredLine::score));
}

TEST(DefenceScores, AFoulIsNoDefenceAndAFiveIsTheBest) {
    const Position trapped(renju, boardWith("f8 g8 h9 h10 m3", "i7 j6 k5 l4"), Colour::Black);
    EXPECT_TRUE(scoresOf(trapped).moves.lines.empty());
    const Position race({}, boardWith("a1 b1 c1 d1", "a9 b9 c9 d9"), Colour::Black);
    EXPECT_EQ(scoresOf(race).moves.bestMove(), at("e1"));
}

}  // namespace
}  // namespace gomoku::test
