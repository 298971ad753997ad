#include "core/game/clock.h"

#include <gtest/gtest.h>

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using enum Seat;

constexpr Clock::Moment start{};

TEST(Clock, TimePerGameRunsForOneSeatAndAddsItsIncrement) {
    Clock clock({TimeControl::Kind::PerGame, 60s, 5s});
    clock.run(First, start);
    EXPECT_EQ(clock.left(First, start + 20s), 40s);
    EXPECT_EQ(clock.left(Second, start + 20s), 60s);
    clock.endTurn(First, start + 20s);
    clock.run(Second, start + 20s);
    clock.run(std::nullopt, start + 30s);
    EXPECT_EQ(clock.left(First, start + 1h), 45s);
    EXPECT_EQ(clock.left(Second, start + 1h), 50s);
}

TEST(Clock, TimePerMoveStartsAfreshAndWarnsWhenLow) {
    Clock clock({TimeControl::Kind::PerMove, 30s});
    clock.run(First, start);
    EXPECT_FALSE(clock.isLow(First, start + 19s));
    EXPECT_TRUE(clock.isLow(First, start + 21s));
    EXPECT_EQ(clock.left(First, start + 99s), 0s);
    clock.endTurn(First, start + 21s);
    EXPECT_EQ(clock.left(First, start + 21s), 30s);
}

TEST(Clock, AComputerThatKeepsToItsSafeTimeLastsAFullBoard) {
    for (const TimeControl control : {TimeControl{TimeControl::Kind::PerGame, 60s},
                                      {TimeControl::Kind::PerGame, 2s, 30s},
                                      {TimeControl::Kind::PerMove, 3s}}) {
        Clock clock(control);
        Clock::Moment now = start;
        for (int move = 0; move < 242; ++move) {
            clock.run(First, now);
            now += clock.safeThinkingTime(First, now) + 2ms;
            ASSERT_GT(clock.left(First, now), 0ms) << move;
            clock.endTurn(First, now);
        }
    }
}

}  // namespace
}  // namespace gomoku::test
