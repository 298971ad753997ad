#include <QTest>

#include <gtest/gtest.h>

#include "app/control/game_controller.h"
#include "tests/support/await.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

class Pondering : public testing::Test {
protected:
    void playAgainst(int level) {
        controller.newGame({.players = {{Player{}, Player{level}}}});
        play("h8");
    }
    void play(const char* move) {
        controller.place(at(move));
        AWAIT(controller.isPersonsTurn());
    }

    GameController controller{
        [](const Position& position, const auto& /*request*/, const auto& /*stop*/) {
            return std::optional(position.lastStone()->moved({0, 1}));
        }};
};

TEST_F(Pondering, IsOffUntilAskedForAndOnlyAtTheHighestLevel) {
    playAgainst(engine::highestLevel);
    EXPECT_FALSE(controller.isPondering());
    controller.setPondering(true);
    EXPECT_TRUE(controller.isPondering());
    EXPECT_FALSE(controller.isThinking());
    playAgainst(engine::highestLevel - 1);
    EXPECT_FALSE(controller.isPondering());
}

TEST_F(Pondering, GivesWayToAMoveAndEndsWithPlay) {
    controller.setPondering(true);
    playAgainst(engine::highestLevel);
    play("j8");
    EXPECT_EQ(controller.position().lastStone(), at("j9"));
    EXPECT_TRUE(controller.isPondering());
    controller.setMode(Mode::Study);
    EXPECT_FALSE(controller.isPondering());
    controller.setMode(Mode::Play);
    EXPECT_TRUE(controller.isPondering());
    controller.resign();
    EXPECT_FALSE(controller.isPondering());
}

}  // namespace
}  // namespace gomoku::test
