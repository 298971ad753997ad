#include <gmock/gmock.h>

#include "core/coach/advice.h"
#include "core/coach/grading.h"
#include "core/coach/narration.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

constexpr std::uint64_t slightEffort = 3000;

std::optional<Colour> winnerAfter(const Position& position, const std::vector<Point>& line) {
    const Position end = coach::withStones(position, line);
    return end.isOver() ? end.outcome()->winner : std::nullopt;
}

TEST(Judge, TakesEveryMoveThatWinsAndRefutesTheRest) {
    coach::Judge judge({}, slightEffort);
    const Position position({}, boardWith("g8 h8 i8", "c3 d3 e3"), Colour::Black);
    EXPECT_TRUE(judge.assessMove(position, at("f8")).isWon());
    EXPECT_TRUE(judge.assessMove(position, at("j8")).isWon());
    const coach::Assessment wrong = judge.assessMove(position, at("h9"));
    EXPECT_EQ(wrong.chance(), 0);
    EXPECT_EQ(winnerAfter(position, wrong.line), Colour::White);
}

TEST(Judge, AgreesWithItselfWhateverTheOrderOfMovesOrQuestions) {
    coach::Judge first({}, slightEffort);
    coach::Judge second({}, slightEffort);
    std::ignore = second.assess(after("h8 h9"));
    const coach::Assessment one = first.assess(after("h8 h9 j10 i9"));
    const coach::Assessment other = second.assess(after("j10 i9 h8 h9"));
    EXPECT_EQ(one.score, other.score);
    EXPECT_EQ(one.line, other.line);
}

TEST(Judge, PlaysEveryProofToItsEndAndNeverBlamesItsOwnAdvice) {
    engine::Random random(3);
    int proofs = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Rules rules{.size = {9, 9}, .winRule = winRules.at(trial % winRules.size())};
        const Position position = randomPosition(rules, 24, random);
        coach::Judge judge({}, 600);
        const coach::Advice advice = coach::advise(judge, position).value();
        const coach::Verdict verdict =
            coach::grade(judge, position, position.actionAt(advice.move)).verdict;
        EXPECT_FALSE(verdict.isBad()) << trial;
        if (!advice.outlook.isProved()) continue;
        ++proofs;
        const Colour winner = advice.outlook.isWon() ? position.turn() : opponent(position.turn());
        EXPECT_EQ(winnerAfter(position, advice.outlook.line), winner) << trial;
        EXPECT_EQ(judge.assessMove(position, advice.move).isWon(), advice.outlook.isWon()) << trial;
    }
    EXPECT_GT(proofs, 20);
}

TEST(Judge, SaysThatAMoveHoldsOnlyWithAProofAndNeverOfAFourThatPutsTheThreatOff) {
    coach::Judge judge({}, slightEffort);
    const Position position({}, boardWith("a1 b1 c1 h7 h9 f10", "g8 h8 i8 o15"), Colour::Black);
    EXPECT_TRUE(judge.holds(position, at("j8")));
    EXPECT_FALSE(judge.holds(position, at("e8")));
    EXPECT_FALSE(judge.holds(position, at("d1")));

    coach::Judge hasty({}, 10);
    const Position lost = after("h8 j10 i9 h10 g9 j9 i7 j6 i8 i10");
    EXPECT_FALSE(hasty.tryToRefute(lost, at("g10")).isProved());
    EXPECT_FALSE(hasty.holds(lost, at("g10")));
}

TEST(Advice, NamesTheThreatOrTheWinAndReportsALostPosition) {
    const auto advise = [](const char* black, const char* white) {
        coach::Judge judge({}, slightEffort);
        return coach::advise(judge, Position({}, boardWith(black, white), Colour::Black)).value();
    };
    const coach::Advice block = advise("d8 e9", "e8 f8 g8 h8");
    EXPECT_EQ(block.purpose, coach::Purpose::BlocksFour);
    EXPECT_EQ(block.pattern.rows, std::vector<Row>{points("e8 f8 g8 h8")});

    const coach::Advice win = advise("e8 f8 g8 h9 h10", "d8");
    EXPECT_EQ(win.move, at("h8"));
    EXPECT_EQ(win.win.value().kind, coach::Shape::FourThree);

    EXPECT_TRUE(advise("a1", "e8 f8 g8 h8").outlook.isLost());
}

TEST(Advice, SaysWhichWinAQuietMoveGuardsAgainst) {
    coach::Judge judge({}, slightEffort);
    const Position position({}, boardWith("d8", "e8 f8 g8 h9 h10"), Colour::Black);
    const coach::Advice advice = coach::adviceOn(judge, position, {0, points("h8")});
    EXPECT_EQ(advice.purpose, coach::Purpose::StopsWin);
    EXPECT_EQ(advice.pattern.kind, coach::Shape::FourThree);

    const Position crossing({}, boardWith("d8 h12", "e8 f8 g8 h9 h10 h11"), Colour::Black);
    const coach::Advice guard = coach::adviceOn(judge, crossing, {0, points("h8")});
    EXPECT_EQ(guard.purpose, coach::Purpose::StopsWin) << "closed threes are no open three";
    EXPECT_EQ(guard.pattern.kind, coach::Shape::DoubleFour);
}

TEST(Advice, PointsToASquareOnTheBoardThatHoldsTheMove) {
    for (const Size size : {Size{}, Size{5, 6}}) {
        for (const Point move : size.points()) {
            const std::vector<Point> area = coach::areaAround(move, size);
            EXPECT_THAT(area, testing::Contains(move));
            EXPECT_TRUE(size.contains(area.front()) && size.contains(area.back()));
        }
    }
}

}  // namespace
}  // namespace gomoku::test
