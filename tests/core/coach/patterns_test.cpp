#include <gmock/gmock.h>

#include "core/coach/narration.h"
#include "core/coach/shapes.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using coach::Shape;

Position stonesWith(const char* black, const char* white, Colour turn, const Rules& rules = {}) {
    return {rules, boardWith(black, white), turn};
}

TEST(Patterns, EachShapeIsRecognised) {
    const auto made = [](const char* black, const char* white, const char* move,
                         const Rules& rules = {}) {
        return coach::patternMadeBy(stonesWith(black, white, Colour::Black, rules), at(move)).kind;
    };
    EXPECT_EQ(made("f8 g8", "", "h8"), Shape::OpenThree);
    EXPECT_EQ(made("f8 g8", "", "i8"), Shape::BrokenThree);
    EXPECT_EQ(made("f8 g8", "e8", "h8"), Shape::None);
    EXPECT_EQ(made("f8 g8", "d8 j8", "h8"), Shape::None) << "it has no room for an open four";
    EXPECT_EQ(made("f8 g8 h9 h10", "", "h8"), Shape::DoubleThree);
    EXPECT_EQ(made("e8 f8 g8", "d8", "h8"), Shape::Four);
    EXPECT_EQ(made("e8 f8 g8", "", "i8"), Shape::Four) << "its own three is not a second threat";
    EXPECT_EQ(made("e8 f8 g8 h9 h10", "d8", "h8"), Shape::FourThree);
    EXPECT_EQ(made("e8 f8 g8 h9 h10 h11", "d8 h12", "h8"), Shape::DoubleFour);
    EXPECT_EQ(made("d8 f8 h8 j8", "", "g8"), Shape::DoubleFour);
    EXPECT_EQ(made("c8 e8 f8 g8", "", "h8"), Shape::OpenFour);
    EXPECT_EQ(made("d8 e8 f8 g8", "", "h8"), Shape::Five);
    EXPECT_EQ(made("f8 g8 h9 h10", "", "h8", renju), Shape::Foul);
    EXPECT_EQ(made("d8 f8 g8 j8", "", "h8", {.winRule = WinRule::Standard}), Shape::DoubleFour);
}

TEST(Patterns, AThreatIsAFourBeforeAThreeWithItsStonesAndPoints) {
    const auto threat = [](const char* white) {
        return coach::threatOf(stonesWith("b2", white, Colour::Black), Colour::White);
    };
    EXPECT_EQ(threat("h8 i9 k11"),
              (coach::Pattern{Shape::BrokenThree, {points("h8 i9 k11")}, points("j10")}));
    EXPECT_EQ(threat("h8 i9 k11 c2 d2 e2 f2"),
              (coach::Pattern{Shape::Four, {points("c2 d2 e2 f2")}, points("g2")}));
    EXPECT_TRUE(threat("c2 d2 e2").isNone());
}

TEST(Narration, PlaysAFourThreeToTheFiveAndSaysWhatEachMoveDoes) {
    const Position position = stonesWith("e8 f8 g8 h9 h10", "d8", Colour::Black);
    const std::vector<Point> line = coach::playedToEnd(position, points("h8 i8 h7"));
    const std::vector<coach::LineStep> steps = coach::narrate(position, line);
    ASSERT_EQ(steps.size(), 5U);
    EXPECT_EQ(steps[0].made.kind, Shape::FourThree);
    EXPECT_EQ(steps[0].made.points, points("i8"));
    EXPECT_TRUE(steps[1].faced.isFour() && steps[1].stops);
    EXPECT_EQ(steps[2].made.kind, Shape::OpenFour);
    EXPECT_FALSE(steps[3].stops);
    EXPECT_EQ(steps[4].made.kind, Shape::Five);
    EXPECT_EQ(steps[0].winner, Colour::Black);
}

TEST(Narration, EndsATrapOnBlacksFoul) {
    const Position position = stonesWith("f8 g8 h9 h10 m3", "j6 k5 l4", Colour::White, renju);
    const auto steps = coach::narrate(position, coach::playedToEnd(position, points("i7")));
    ASSERT_EQ(steps.size(), 2U);
    EXPECT_EQ(steps[0].made.kind, Shape::FoulTrap);
    EXPECT_EQ(steps[1].point, at("h8"));
    EXPECT_EQ(steps[1].made.kind, Shape::Foul);
}

TEST(Narration, NamesWhatAQuietMovePreparesAndStopsAtAnImpossibleOne) {
    const auto steps =
        coach::narrate(stonesWith("e8 f8 g8 h9", "d8", Colour::Black), points("h10 a1 a1 b2"));
    ASSERT_EQ(steps.size(), 2U);
    EXPECT_EQ(steps[0].prepares.value().point, at("h8"));
    EXPECT_EQ(steps[0].winner, std::nullopt);
}

}  // namespace
}  // namespace gomoku::test
