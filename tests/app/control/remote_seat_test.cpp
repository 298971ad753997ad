#include <gmock/gmock.h>

#include "tests/support/sitting.h"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

/// The person here is Black, and the test speaks for the friend who is White.
class RemoteSeatTest : public testing::Test {
protected:
    static constexpr Seat friendSeat = Seat::Second;

    void begin(const TimeControl& control = {}) {
        controller.newGame({.players = {{Player{}, Player{.remote = RemotePlayer{.link = "link"}}}},
                            .names = {{"Ann", "Bo"}},
                            .timeControl = control});
    }
    void play(const std::string& moves) {
        for (const Point point : points(moves)) {
            RemoteSeat* remote = live.remoteSeat(live.position().seatToAct());
            remote != nullptr ? remote->decide(live.position().actionAt(point))
                              : controller.place(point);
        }
    }
    void friendAnswers(bool isGranted) { live.remoteSeat(friendSeat)->answer(isGranted); }
    [[nodiscard]] int moves() const { return live.position().moveCount(); }

    Scratch scratch;
    std::optional<Sitting> run{std::in_place, scratch};
    GameController& controller = *run->controller;
    LiveGame& live = controller.sharedGame();
};

TEST_F(RemoteSeatTest, ATakeBackWaitsForTheOtherSideAndGoesToTheAskersLastMove) {
    begin();
    play("h8 h9 h10");
    live.ask(SeatRequest::TakeBack, friendSeat);
    EXPECT_EQ(moves(), 3);
    friendAnswers(true);
    EXPECT_EQ(moves(), 3) << "nobody can grant their own request";
    controller.answer(true);
    EXPECT_EQ(moves(), 1);

    play("i9");
    controller.undo();
    controller.answer(true);
    friendAnswers(false);
    EXPECT_EQ(moves(), 2);
    controller.undo();
    friendAnswers(true);
    EXPECT_EQ(moves(), 0);
    EXPECT_FALSE(controller.canRedo());
}

TEST_F(RemoteSeatTest, AMoveDropsTheOpenRequest) {
    begin();
    play("h8");
    controller.offerDraw();
    ASSERT_TRUE(live.openRequest());
    play("h9");
    friendAnswers(true);
    EXPECT_FALSE(live.position().isOver());
}

TEST_F(RemoteSeatTest, ClocksWaitForTheFriendAndStopOnlyByAgreement) {
    begin({TimeControl::Kind::PerGame, 60s});
    play("h8");
    EXPECT_FALSE(controller.clock().running());
    live.setPresence(friendSeat, Presence::Here);
    controller.setPaused(true);
    EXPECT_EQ(controller.clock().running(), friendSeat);
    friendAnswers(true);
    EXPECT_TRUE(controller.isPaused());
    EXPECT_FALSE(live.remoteSeat(friendSeat)->hasTurn());

    live.ask(SeatRequest::Resume, friendSeat);
    EXPECT_TRUE(controller.isPaused());
    controller.setPaused(false);
    EXPECT_EQ(controller.clock().running(), friendSeat);
}

TEST_F(RemoteSeatTest, HelpIsOffUntilBothAgreeOrTheGameEnds) {
    begin();
    play("h8 h9");
    controller.setMode(Mode::Study);
    controller.setPlayer(Seat::First, Player{8});
    controller.edit(&Game::deleteBranch);
    EXPECT_EQ(controller.mode(), Mode::Play);
    EXPECT_TRUE(controller.players()[Seat::First].isPerson());
    EXPECT_EQ(run->mainLine(), "h8 h9");
    EXPECT_FALSE(controller.canHint());

    controller.ask(SeatRequest::Help);
    friendAnswers(true);
    EXPECT_TRUE(controller.canHint());

    begin();
    play("h8");
    EXPECT_FALSE(controller.isHelpAllowed());
    live.resign(friendSeat);
    EXPECT_TRUE(controller.isHelpAllowed());
}

TEST_F(RemoteSeatTest, NothingTriedInStudyBecomesPartOfTheGame) {
    begin();
    play("h8 h9");
    controller.ask(SeatRequest::Help);
    friendAnswers(true);
    controller.setMode(Mode::Study);
    controller.edit(&Game::deleteBranch);
    run->play("a1 a2 a3");
    EXPECT_EQ(live.ruling().actions.size(), 2U);
    controller.setMode(Mode::Play);
    play("h10 h11");
    EXPECT_EQ(run->mainLine(), "h8 h9 h10 h11");
}

TEST_F(RemoteSeatTest, ARematchSwapsTheColoursAndCanBeAnsweredAfterALookAtTheGame) {
    begin();
    play("h8");
    controller.resign();
    live.ask(SeatRequest::Rematch, friendSeat);
    controller.setMode(Mode::Study);
    controller.setMode(Mode::Play);
    controller.answer(true);
    EXPECT_EQ(moves(), 0);
    EXPECT_EQ(controller.players()[Seat::First].remote, (RemotePlayer{.link = "link", .game = 2}));
    EXPECT_EQ(controller.game().info().players[Colour::Black], "Bo");
}

TEST_F(RemoteSeatTest, TheSeatAndItsLinkComeBackAfterARestart) {
    begin();
    play("h8");
    run.emplace(scratch).resume();
    EXPECT_EQ(run->controller->players()[friendSeat].remote, RemotePlayer{.link = "link"});
    EXPECT_TRUE(run->controller->sharedGame().remoteSeat(friendSeat)->hasTurn());
}

}  // namespace
}  // namespace gomoku::test
