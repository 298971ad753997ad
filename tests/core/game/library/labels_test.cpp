#include <gmock/gmock.h>

#include "core/game/edits.h"
#include "tests/core/game/library/tree_text.h"

namespace gomoku::test {
namespace {

TEST(Labels, ALabelLeavesTheMarkOnItsPoint) {
    Game game(readOne("(;TR[hh]LB[hh:old])"));
    setLabel(game, at("h8"), "胜");
    EXPECT_EQ(labelOn(game, at("h8")), "胜");
    setLabel(game, at("h8"), "");
    EXPECT_THAT(game.notes().marks, testing::ElementsAre(Mark{at("h8"), Mark::Kind::Triangle}));
}

TEST(Labels, ALabelLeavesAnAssumedRuleAssumed) {
    Game game(Record{.isRuleAssumed = true});
    setLabel(game, at("h8"), "A");
    EXPECT_TRUE(game.record().isRuleAssumed);
}

TEST(Labels, NextMovesGetLettersThatAreFree) {
    Game game;
    for (const Point point : Size{15, 2}.points()) {
        require(game.play(game.position().actionAt(point), Game::Branching::BecomesVariation));
        game.undo();
    }
    setLabel(game, at("b1"), "A");
    letterNextMoves(game);
    EXPECT_EQ(labelOn(game, at("a1")) + labelOn(game, at("b1")) + labelOn(game, at("c1")), "BAC");
    EXPECT_EQ(labelOn(game, at("o2")), "AD");
}

}  // namespace
}  // namespace gomoku::test
