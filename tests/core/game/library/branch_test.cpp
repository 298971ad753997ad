#include <gmock/gmock.h>

#include "core/game/edits.h"
#include "tests/core/game/library/tree_text.h"

namespace gomoku::test {
namespace {

constexpr auto threeWays =
    "(;RE[B+T];B[hh]C[start](;W[hg])(;W[ig](;B[jf]C[deep])(;B[gg]))(;W[aa];B[bb]))";

TEST(Branch, HasTheWayToTheCursorAndAllThatFollows) {
    const Record branch = branchAtCursor(gameOn(readOne(threeWays), {0, 1}));
    EXPECT_EQ(treeText(branch.tree), "h8 i9 (j10) (g9)");
    EXPECT_EQ(gameOn(branch, {0}).notes().comment, "start");
    EXPECT_EQ(gameOn(branch, {0, 0, 0}).notes().comment, "deep");
    EXPECT_FALSE(branch.info.result);
    EXPECT_TRUE(branchAtCursor(gameOn(readOne(threeWays), {0})).info.result);
}

TEST(Branch, AVariationMovesFromAnywhereInsideIt) {
    Game game = gameOn(readOne(threeWays), {0, 2, 0});
    EXPECT_FALSE(canMoveVariation(game, 1));
    moveVariation(game, -1);
    EXPECT_EQ(treeText(game.tree()), "h8 (h9) (a15 b14) (i9 (j10) (g9))");
    moveVariation(game, -1);
    EXPECT_EQ(mainLineOf(game.record()), "h8 a15 b14");
    EXPECT_FALSE(canMoveVariation(game, -1));
    EXPECT_EQ(game.position().lastStone(), at("b14"));

    game.follow({0, 2, 0});
    moveVariation(game, 1);
    EXPECT_EQ(treeText(game.tree()), "h8 (a15 b14) (h9) (i9 (g9) (j10))");
}

TEST(Branch, AResultThatTheStonesShowFollowsTheMainLine) {
    Game game = gameOn(readOne("(;RE[B+]AB[aa][ba][ca][da]PL[B](;B[ea])(;B[hh]))"), {0});
    moveVariation(game, 1);
    EXPECT_FALSE(game.info().result);
}

}  // namespace
}  // namespace gomoku::test
