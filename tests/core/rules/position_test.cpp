#include "core/rules/position.h"

#include <gtest/gtest.h>

#include "core/rules/symmetry.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

TEST(Position, BlackBeginsAndTurnsAlternate) {
    EXPECT_EQ(Position().turn(), Colour::Black);
    const Position position = after("h8");
    EXPECT_EQ(position.turn(), Colour::White);
    EXPECT_EQ(position.board().at({7, 7}), Colour::Black);
    EXPECT_EQ(position.lastStone(), at("h8"));
}

TEST(Position, AnIllegalMoveSaysWhyAndChangesNothing) {
    Position position = after("h8");
    const auto errorOf = [&](Action action) { return position.play(action).error(); };
    EXPECT_EQ(errorOf(Action::place(Colour::White, at("h8"))), MoveError::Occupied);
    EXPECT_EQ(errorOf(Action::place(Colour::Black, at("a1"))), MoveError::WrongTurn);
    EXPECT_EQ(errorOf(Action::pass(Colour::White)), MoveError::PassNotAllowed);
    for (const Point point : {Point{15, 0}, Point{0, 15}, Point{-1, 3}, Point{256, 256}}) {
        EXPECT_EQ(errorOf(Action::place(Colour::White, point)), MoveError::OffBoard);
    }
    EXPECT_EQ(position.board(), after("h8").board());
    EXPECT_EQ(position.moveCount(), 1);
}

TEST(Position, AFiveEndsTheGame) {
    Position position = after("a1 h8 b1 h9 c1 h10 d1 h11 e1");
    ASSERT_TRUE(position.isOver());
    EXPECT_EQ(position.outcome()->winner, Colour::Black);
    EXPECT_EQ(position.outcome()->rows, std::vector<Row>{points("a1 b1 c1 d1 e1")});
    EXPECT_EQ(position.play(Action::place(Colour::White, at("h12"))).error(), MoveError::GameOver);
}

TEST(Position, AFullBoardIsADrawUnlessItsLastStoneWins) {
    const Rules rules{.size = {3, 3}, .winLength = 3};
    const Outcome draw = after("b2 a1 a2 c2 b1 b3 c3 c1 a3", rules).outcome().value();
    EXPECT_EQ(draw.reason, EndReason::FullBoard);
    EXPECT_EQ(draw.winner, std::nullopt);
    EXPECT_EQ(after("a1 b1 c1 a2 b2 c2 b3 a3 c3", rules).outcome().value().winner, Colour::Black);
}

TEST(Position, AFoulIsRefusedOrLosesAsTheRulesSay) {
    const std::string moves = "f8 a1 g8 c1 h9 e1 h10 g1";
    EXPECT_EQ(after(moves, renju).moveError(Action::place(Colour::Black, at("h8"))),
              MoveError::Foul);
    const Outcome loss =
        after(moves + " h8", {.winRule = WinRule::Renju, .foulPolicy = FoulPolicy::Lose})
            .outcome()
            .value();
    EXPECT_EQ(loss.winner, Colour::White);
    EXPECT_EQ(loss.reason, EndReason::DoubleThree);
    EXPECT_FALSE(after("o15 " + moves + " h8", renju).isOver()) << "White has no fouls";
}

TEST(Position, InRenjuTwoPassesAfterTheOpeningDraw) {
    EXPECT_EQ(after("h8 h9", renju).moveError(Action::pass(Colour::Black)),
              MoveError::PassNotAllowed);
    Position position = after("h8 h9 h10", renju);
    ASSERT_TRUE(position.play(Action::pass(Colour::White)));
    EXPECT_FALSE(position.isOver());
    ASSERT_TRUE(position.play(Action::pass(Colour::Black)));
    EXPECT_EQ(position.outcome().value().reason, EndReason::Passes);
}

TEST(Position, BlackMustPassWhenOnlyFoulsAreLeft) {
    const Rules rules{.size = {6, 3}, .winRule = WinRule::Renju};
    const Board board =
        boardWith("a1 b1 c1 e1 f1 a2 c2 e2 b3", "b2 d2 f2 a3 c3 d3 e3 f3", rules.size);
    EXPECT_TRUE(Position(rules, board, Colour::Black).mustPass());
    EXPECT_FALSE(Position(rules, board, Colour::White).mustPass());
}

TEST(Position, StonesWithoutAMoveOrderAreJudgedToo) {
    EXPECT_EQ(
        Position({}, boardWith("h8", "a1 b2 c3 d4 e5"), Colour::Black).outcome().value().winner,
        Colour::White);
    EXPECT_EQ(
        Position(renju, boardWith("a1 b1 c1 d1 e1 f1"), Colour::White).outcome().value().reason,
        EndReason::Overline);
}

TEST(Rules, ImpossibleCombinationsGiveTheirError) {
    EXPECT_EQ(Rules({.size = {2, 15}}).error(), RulesError::UnsupportedSize);
    EXPECT_EQ(Rules({.size = {15, 23}}).error(), RulesError::UnsupportedSize);
    EXPECT_EQ(Rules({.winLength = 9}).error(), RulesError::UnsupportedWinLength);
    EXPECT_EQ(Rules({.winLength = 4, .winRule = WinRule::Renju}).error(),
              RulesError::RenjuNeedsFive);
}

TEST(Symmetry, TurnsClockwiseComposesAndInverts) {
    const Size size{7, 6};
    EXPECT_EQ(Symmetry().thenTurned().apply(at("a1"), size), at("a7"));
    for (int index = 0; index < 8; ++index) {
        const Symmetry symmetry{index >= 4, index % 4};
        const Point moved = symmetry.apply(at("b3"), size);
        const Size movedSize = symmetry.apply(size);
        EXPECT_EQ(symmetry.inverse().apply(moved, movedSize), at("b3"));
        EXPECT_EQ(symmetry.thenFlipped().apply(at("b3"), size),
                  Symmetry().thenFlipped().apply(moved, movedSize));
        EXPECT_EQ(symmetry.thenTurned().apply(at("b3"), size),
                  Symmetry().thenTurned().apply(moved, movedSize));
    }
}

}  // namespace
}  // namespace gomoku::test
