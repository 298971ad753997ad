#include "core/game/game.h"

#include <gtest/gtest.h>

#include "tests/support/reading.h"

namespace gomoku::test {
namespace {

void play(Game& game, const std::string& moves,
          Game::Branching branching = Game::Branching::BecomesMainLine) {
    for (const Point point : points(moves))
        require(game.play(Action::place(game.position().turn(), point), branching));
}

TEST(Game, UndoAndRedoOnlyMoveTheCursor) {
    Game game;
    EXPECT_FALSE(game.undo());
    play(game, "a1 h8 b1 h9 c1 h10 d1 h11 e1");
    ASSERT_TRUE(game.undo());
    EXPECT_FALSE(game.position().isOver());
    EXPECT_TRUE(game.position().board().isEmpty(at("e1")));
    EXPECT_EQ(game.record().mainMoves().size(), 9U);
    ASSERT_TRUE(game.redo());
    EXPECT_TRUE(game.position().isOver());
    EXPECT_FALSE(game.redo());
}

TEST(Game, ADifferentMoveKeepsTheOldLineAsAVariation) {
    Game game;
    play(game, "h8 h9 h10");
    game.goTo(game.line()[1]);
    play(game, "i9");
    EXPECT_EQ(mainLineOf(game.record()), "h8 i9");
    game.undo();
    play(game, "g7", Game::Branching::BecomesVariation);
    EXPECT_EQ(mainLineOf(game.record()), "h8 i9");
    game.undo();
    play(game, "h9");
    EXPECT_EQ(mainLineOf(game.record()), "h8 h9 h10");
    EXPECT_EQ(game.tree().moveCount(), 5U);
}

TEST(Game, TheStatedResultFollowsTheMainLine) {
    Game game;
    play(game, "h8 h9");
    require(game.play(Action::resign(Colour::Black)));
    EXPECT_EQ(game.info().result, (StatedResult{Colour::White, "R"}));
    game.undo();
    play(game, "h10");
    EXPECT_EQ(game.info().result, std::nullopt);
}

TEST(Game, EditsLeaveAResultThatSaysMoreThanTheStones) {
    const std::vector<std::function<void(Game&)>> edits{
        [](Game& game) { game.makeMainLine(); },
        [](Game& game) {
            game.follow({0, 0});
            game.deleteBranch();
        },
        [](Game& game) {
            game.goTo(game.tree().mainLine().back());
            for (const Point point : points("h9 a2 h10 a3 h11 a4 h12"))
                require(
                    game.play(game.position().actionAt(point), Game::Branching::BecomesVariation));
        },
    };
    for (const std::string result : {"W+T", "W+", "0", "B+R"}) {
        for (const auto& edit : edits) {
            Game game(readOne("(;RE[" + result + "];B[hh](;W[ao])(;W[bb]))"));
            const StatedResult stated = game.info().result.value();
            game.follow({0, 1});
            edit(game);
            EXPECT_EQ(game.info().result, stated) << result;
        }
    }
}

TEST(Game, AResultThatTheStonesShowIsDroppedWithItsMoves) {
    Game game;
    play(game, "h8 a1 h9 a2 h10 a3 h11 a4 h12");
    game.deleteBranch();
    EXPECT_EQ(game.info().result, std::nullopt);
}

TEST(Game, ARouteLeadsBackToTheCursorAfterSaving) {
    Game game(readOne("(;;B[hh](;W[aa])(;W[bb](;B[cc])(;B[dd];W[ee])))"));
    game.follow({0, 1, 1, 7});
    EXPECT_EQ(game.position().lastStone(), at("d12"));
    EXPECT_EQ(game.route(), (std::vector{0, 1, 1}));
}

TEST(Game, SetUpLeavesEarlierMovesAndTheTurnAlone) {
    Game game;
    play(game, "h8");
    game.setUp(at("a1"), Colour::White);
    game.setUp(at("h8"), std::nullopt);
    EXPECT_EQ(game.position().board(), boardWith("", "a1"));
    EXPECT_EQ(game.position().turn(), Colour::White);
    game.undo();
    EXPECT_EQ(game.position().board(), boardWith("h8"));
}

TEST(Game, ARecordOpensWholeAndSaysWhereItStopsBeingLegal) {
    Game game(readOne("h8 h9 h8 a1"));
    game.goTo(game.line().back());
    EXPECT_EQ(game.firstIllegal().value().number, 3);
    EXPECT_EQ(game.position().board().at(at("a1")), Colour::White);
}

TEST(GameTree, ACopyIsNotChangedByLaterEdits) {
    GameTree tree;
    NodeId last = NodeId::Root;
    for (int count = 0; count < 10'000; ++count)
        last = tree.addChild(last, Action::pass(Colour::Black));
    tree.editNotes(last).comment = "first";
    const GameTree copy = tree;
    tree.editNotes(last).comment = "second";
    tree.setChildren(NodeId::Root, {});
    EXPECT_EQ(copy.notes(last).comment, "first");
    EXPECT_EQ(copy.moveCount(), 10'000U);
    EXPECT_EQ(tree.moveCount(), 0U);
}

}  // namespace
}  // namespace gomoku::test
