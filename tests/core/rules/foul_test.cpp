#include "core/rules/foul.h"

#include <gmock/gmock.h>

#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

std::string foulAtCentre(const std::string& black, const std::string& white = "") {
    const auto foul = foulAt(boardWith(black, white), at("h8"));
    return foul ? std::string(toText(foul->kind)) : "legal";
}

TEST(Foul, OverlinesDoubleFoursAndDoubleThreesAreFound) {
    EXPECT_EQ(foulAtCentre("f8 g8 h9 h10"), "double-three");
    EXPECT_EQ(foulAtCentre("e8 g8 h9 h11"), "double-three");
    EXPECT_EQ(foulAtCentre("e8 f8 g8 h9 h10 h11", "d8 h12"), "double-four");
    EXPECT_EQ(foulAtCentre("e8 f8 g8 i8 j8"), "overline");
    EXPECT_EQ(foulAtCentre("e8 f8 g8 h9 h10"), "legal") << "a four-three";
    EXPECT_EQ(foulAtCentre("e8 f8 g8"), "legal") << "a straight four counts once";
}

TEST(Foul, TwoFoursCanLieOnOneLine) {
    EXPECT_EQ(foulAtCentre("e8 g8 i8 k8"), "double-four");
    EXPECT_EQ(foulAtCentre("e8 f8 i8 k8 l8"), "double-four");
    EXPECT_EQ(foulAtCentre("d8 e8 f8 j8 k8 l8"), "double-four");
}

TEST(Foul, AnExactFiveIsNeverAFoul) {
    EXPECT_EQ(foulAtCentre("d8 e8 f8 g8 h5 h6 h7 h9 h10"), "legal");
}

TEST(Foul, AFourThatCouldOnlyBecomeAnOverlineDoesNotCount) {
    EXPECT_EQ(foulAtCentre("e8 f8 g8 j8 h9 h10 h11", "d8 h12"), "legal");
}

TEST(Foul, AThreeWithoutRoomDoesNotCount) {
    EXPECT_EQ(foulAtCentre("f8 g8 h9 h10", "e8"), "legal");
    EXPECT_EQ(foulAtCentre("f8 g8 h9 h10", "d8 j8"), "legal");
    EXPECT_EQ(foulAtCentre("c8 f8 g8 k8 h9 h10"), "legal")
        << "either straight four would end in an overline";
}

TEST(Foul, AThreeWhoseOnlyExtensionIsAFoulDoesNotCount) {
    EXPECT_EQ(foulAtCentre("e8 g8 h9 h10"), "double-three");
    EXPECT_EQ(foulAtCentre("e8 g8 h9 h10 f3 f4 f5 f6 f7"), "legal");
}

TEST(Foul, AThreeWhoseExtensionMakesFiveDoesNotCount) {
    EXPECT_EQ(foulAtCentre("e10 f9 h9 f8 i8 g7 h7 g6 g5 g4"), "legal");
}

TEST(Foul, NamesTheRowsThatMakeIt) {
    const std::vector<Foul> fouls = foulsOnBoard(boardWith("e8 g8 h9 h10"));
    const auto centre = std::ranges::find(fouls, at("h8"), &Foul::point);
    ASSERT_NE(centre, fouls.end());
    EXPECT_THAT(centre->rows, testing::ElementsAre(points("e8 g8 h8"), points("h8 h9 h10")));
}

}  // namespace
}  // namespace gomoku::test
