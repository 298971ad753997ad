#include <gmock/gmock.h>

#include "core/coach/defences.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using namespace coach;
using testing::UnorderedElementsAre;
using testing::UnorderedElementsAreArray;

constexpr std::chrono::minutes timeToProve{1};

Position blackToMove(const std::string& black, const std::string& white,
                     WinRule rule = WinRule::Freestyle) {
    return {{.winRule = rule}, boardWith(black, white), Colour::Black};
}

std::optional<WinKind> winIn(const Position& position) {
    engine::Solver solver;
    const auto win = findWin(solver, position, timeToProve);
    return win ? std::optional(win->kind) : std::nullopt;
}

TEST(Threats, WinsAreNamedAsPlayersNameThem) {
    EXPECT_EQ(winIn(blackToMove("e8 f8 g8 h8", "d8")), WinKind::Five);
    EXPECT_EQ(winIn(blackToMove("f8 g8 h8", "a1")), WinKind::OpenFour);
    EXPECT_EQ(winIn(blackToMove("e8 f8 g8 h9 h10 h11", "d8 h12")), WinKind::DoubleFour);
    EXPECT_EQ(winIn(blackToMove("e8 f8 g8 h9 h10", "d8")), WinKind::FourThree);
    EXPECT_EQ(kindOfWin(blackToMove("f8 g8 h9 h10", "a1"), points("h8")), WinKind::DoubleThree);
    EXPECT_EQ(winIn(withTurnPassed(blackToMove("f8 g8 h9 h10 m3", "j6 k5 l4", WinRule::Renju))),
              WinKind::FoulTrap);
    EXPECT_EQ(kindOfWin(blackToMove("e8 f8 g8", "d8"), points("h8 i8")), WinKind::Fours);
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
        return purposeOf(blackToMove(black, white), at(move), timeToProve);
    };
    EXPECT_EQ(purpose("e8 f8 g8 h8", "d8", "i8"), Purpose::MakesFive);
    EXPECT_EQ(purpose("d8", "e8 f8 g8 h8", "i8"), Purpose::BlocksFour);
    EXPECT_EQ(purpose("f8 g8 h9 h10", "a1", "h8"), Purpose::StartsWin);
    EXPECT_EQ(purpose("a1", "f8 g8 h8", "i8"), Purpose::BlocksThree);
    EXPECT_EQ(purpose("a1 a2 a3", "h8", "a4"), Purpose::MakesFour);
    EXPECT_EQ(purpose("b1 c1", "h8", "d1"), Purpose::MakesThree);
    EXPECT_EQ(purpose("b1", "h8", "m12"), Purpose::Builds);
}

TEST(Defences, AreTheBlocksAndNotAFourThatOnlyDelays) {
    const Defences defences = findDefences(blackToMove("a1 a2 a3", "f8 g8 h8"), timeToProve);
    EXPECT_EQ(defences.threat.value().kind, WinKind::OpenFour);
    EXPECT_THAT(defences.points, UnorderedElementsAreArray(points("e8 i8")));
    EXPECT_THAT(defences.unclear, testing::IsEmpty());
    EXPECT_FALSE(findDefences(blackToMove("h8", "h9"), timeToProve).threat);
    EXPECT_THAT(findDefences(blackToMove("a1", "f8 g8 h8 i8"), timeToProve).points,
                testing::IsEmpty());
}

TEST(Defences, LeaveOutFoulsAndIncludeCarosFarEnd) {
    EXPECT_THAT(
        findDefences(blackToMove("f8 g8 h9 h10 m3", "i7 j6 k5 l4", WinRule::Renju), timeToProve)
            .points,
        testing::IsEmpty());
    EXPECT_THAT(findDefences(blackToMove("c8", "d8 e8 f8 g8", WinRule::Caro), timeToProve).points,
                UnorderedElementsAreArray(points("h8 i8")));
}

TEST(KindOfWin, AWinThatStartsWithAQuietMoveIsNoVct) {
    const Position position = after("h8 j10 i9 h10 g9 j9 i7 j6");
    EXPECT_EQ(coach::kindOfWin(position, points("g10")), coach::WinKind::QuietMove);
    EXPECT_EQ(coach::kindOfWin(position, points("i8")), coach::WinKind::Threats);
}

}  // namespace
}  // namespace gomoku::test
