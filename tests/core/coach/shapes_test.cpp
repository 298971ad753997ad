#include "core/coach/shapes.h"

#include <gmock/gmock.h>

#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using namespace coach;
using testing::UnorderedElementsAre;

constexpr std::chrono::minutes timeToProve{1};

Position blackToMove(const std::string& black, const std::string& white,
                     WinRule rule = WinRule::Freestyle) {
    return {{.winRule = rule}, boardWith(black, white), Colour::Black};
}

std::optional<Shape> winIn(const Position& position) {
    const engine::Solution win =
        engine::Solver().solve(position, engine::SolveMode::Vct, timeToProve);
    return win.isWin() ? std::optional(shapeOfWin(position, win.line)) : std::nullopt;
}

TEST(Threats, WinsAreNamedAsPlayersNameThem) {
    EXPECT_EQ(winIn(blackToMove("e8 f8 g8 h8", "d8")), Shape::Five);
    EXPECT_EQ(winIn(blackToMove("f8 g8 h8", "a1")), Shape::OpenFour);
    EXPECT_EQ(winIn(blackToMove("e8 f8 g8 h9 h10 h11", "d8 h12")), Shape::DoubleFour);
    EXPECT_EQ(winIn(blackToMove("e8 f8 g8 h9 h10", "d8")), Shape::FourThree);
    EXPECT_EQ(shapeOfWin(blackToMove("f8 g8 h9 h10", "a1"), points("h8")), Shape::DoubleThree);
    EXPECT_EQ(winIn(withTurnPassed(blackToMove("f8 g8 h9 h10 m3", "j6 k5 l4", WinRule::Renju))),
              Shape::FoulTrap);
    EXPECT_EQ(shapeOfWin(blackToMove("e8 f8 g8", "d8"), points("h8 i8")), Shape::Vcf);
    EXPECT_EQ(winIn(blackToMove("h8", "h9")), std::nullopt);
}

TEST(Threats, FoursAndOpenThreesAreFoundButClosedThreesAreNot) {
    const Position position = blackToMove("b2 k4", "c2 d2 e2 f2  h8 i9 k11  k5 k6 k7  c12 d12 e12");
    EXPECT_THAT(
        threateningRows(position, Colour::White),
        UnorderedElementsAre(points("c2 d2 e2 f2"), points("h8 i9 k11"), points("c12 d12 e12")));
    EXPECT_THAT(threateningRows(position, Colour::Black), testing::IsEmpty());
}

TEST(Threats, AMoveIsDescribedByWhatItDoes) {
    const auto purpose = [](const char* black, const char* white, const char* move) {
        const Position position = blackToMove(black, white);
        const Position next = withStone(position, at(move));
        const bool wins = engine::Solver().solveFor(Colour::Black, next, timeToProve).isWin();
        return purposeOf(position, at(move), wins);
    };
    EXPECT_EQ(purpose("e8 f8 g8 h8", "d8", "i8"), Purpose::MakesFive);
    EXPECT_EQ(purpose("d8", "e8 f8 g8 h8", "i8"), Purpose::BlocksFour);
    EXPECT_EQ(purpose("f8 g8 h9 h10", "a1", "h8"), Purpose::StartsWin);
    EXPECT_EQ(purpose("a1", "f8 g8 h8", "i8"), Purpose::BlocksThree);
    EXPECT_EQ(purpose("a1 a2 a3", "h8", "a4"), Purpose::MakesFour);
    EXPECT_EQ(purpose("b1 c1", "h8", "d1"), Purpose::MakesThree);
    EXPECT_EQ(purpose("b1", "h8", "m12"), Purpose::Builds);
}

TEST(Shape, EveryShapeIsReadBackFromItsStoredName) {
    for (int index = 0; index <= static_cast<int>(Shape::QuietMove); ++index)
        EXPECT_EQ(parseShape(toText(static_cast<Shape>(index))), static_cast<Shape>(index));
    EXPECT_EQ(toText(Shape::Vcf), "fours");
    EXPECT_EQ(toText(Shape::FoulTrap), "foul-trap");
}

TEST(ShapeOfWin, AWinThatStartsWithAQuietMoveIsNoVct) {
    const Position position = after("h8 j10 i9 h10 g9 j9 i7 j6");
    EXPECT_EQ(coach::shapeOfWin(position, points("g10")), coach::Shape::QuietMove);
    EXPECT_EQ(coach::shapeOfWin(position, points("i8")), coach::Shape::Vct);
}

}  // namespace

}  // namespace gomoku::test
