#include "core/coach/summary.h"

#include <gtest/gtest.h>

#include "core/coach/explanation.h"
#include "core/coach/narration.h"
#include "tests/support/openings.h"

namespace gomoku::test {
namespace {

struct ReviewedGame {
    explicit ReviewedGame(const std::string& moves, const Rules& rules = {}) {
        const Record record = Record::ofMoves(rules, actionsNamed(moves, Position(rules)));
        line = coach::PlayedLine::of(record, record.tree.mainLine());
        review = coach::review(line, {.nodes = 2000}).value();
    }

    [[nodiscard]] coach::Explanation explain(std::size_t number) const {
        const coach::PlayedLine::Move& move = line.moves.at(number - 1);
        return coach::explain(move.before, move.action, review.at(number - 1).verdict);
    }

    coach::PlayedLine line;
    coach::Review review;
};

TEST(Explanation, RingsTheThreeThatWasIgnoredAndPlaysToTheFive) {
    const coach::Explanation why = ReviewedGame("h8 c3 h10 d3 k8 f3 a15").explain(7);
    EXPECT_EQ(why.fault, coach::MistakeKind::IgnoredThree);
    EXPECT_EQ(why.pattern.kind, coach::Shape::BrokenThree);
    EXPECT_EQ(why.stones, points("c3 d3 f3"));
    EXPECT_TRUE(why.isRemote);
    EXPECT_EQ(coach::withStones(why.start, why.line).outcome().value().winner, Colour::White);
}

TEST(Explanation, NamesAnIgnoredFourEvenInAGameThatWasGoingBadly) {
    const coach::Explanation why = ReviewedGame("h8 g8 i8 a1 j8 a15 k8 o1").explain(8);
    EXPECT_EQ(why.fault, coach::MistakeKind::IgnoredFour);
    EXPECT_EQ(why.stones, points("h8 i8 j8 k8"));
    EXPECT_EQ(why.line, points("l8"));
}

TEST(Explanation, FinishesTheShortLineOfAnOlderReview) {
    const coach::Verdict old{.mover = Colour::White,
                             .grade = coach::Grade::Blunder,
                             .reason = coach::Verdict::Reason::AllowsWin,
                             .line = points("i8")};
    const Position position = after("f8 a1 g8 a15 h8");
    EXPECT_EQ(coach::explain(position, position.actionAt(at("o1")), old).line.size(), 3U);
}

TEST(Summary, NamesThePlainestHabitItsLessonAndSomethingDoneWell) {
    const ReviewedGame game("h8 c3 h10 d3 k8 e3 f3 c4 a15 c5 o15 c6 c7 c2");
    const coach::Summary summary = coach::summarise(game.line, game.review, Colour::Black);
    EXPECT_EQ(coach::lessonFor(summary.lapse.value().habit), "block-three");
    EXPECT_EQ(summary.lapse->moves.front().number, 11);
    EXPECT_EQ(summary.praise.value().merit, coach::Merit::BlockedThree);
    EXPECT_EQ(summary.praise->moves.front().number, 7);
    EXPECT_EQ(summary.plainestCause().value().number, 11);
    EXPECT_EQ(summary.turningPoint.value().verdict.mover, Colour::Black);
    EXPECT_EQ(coach::summarise(game.line, game.review, Colour::White).praise.value().merit,
              coach::Merit::FoundWin);
}

TEST(Summary, NamesTheDoubleThreatThatEndedTheGame) {
    const ReviewedGame game("a1 f8 o1 g8 a15 h9 o15 h10 a8 h8 i8 h7 h6 h11");
    const coach::Summary summary = coach::summarise(game.line, game.review, Colour::Black);
    EXPECT_EQ(summary.blow.value().move.number, 10);
    EXPECT_EQ(summary.blow->kind, coach::Shape::DoubleThree);
    EXPECT_EQ(game.explain(10).stones.size(), 5U);
    EXPECT_EQ(summary.lapse.value().habit, coach::Habit::StopDoubleThreats);

    coach::Summary afterLongMiss = summary;
    afterLongMiss.blow->lastFreeMove.reset();
    afterLongMiss.turningPoint.value().verdict.reason = coach::Verdict::Reason::MissesWin;
    afterLongMiss.turningPoint->verdict.line.resize(25);
    EXPECT_EQ(afterLongMiss.plainestCause().value().number, 10);
}

TEST(Summary, SendsAFoulToItsOwnLesson) {
    const ReviewedGame game("f8 a1 g8 o1 h9 a15 h10 o15 h8",
                            {.winRule = WinRule::Renju, .foulPolicy = FoulPolicy::Lose});
    EXPECT_EQ(game.explain(9).fault, coach::MistakeKind::Foul);
    EXPECT_EQ(game.explain(9).stones.size(), 5U);
    const coach::Summary summary = coach::summarise(game.line, game.review, Colour::Black);
    EXPECT_EQ(summary.lapse.value().habit, coach::Habit::AvoidDoubleThree);
}

}  // namespace
}  // namespace gomoku::test
