#include <list>

#include <QProcess>
#include <QTcpServer>

#include <gmock/gmock.h>

#include "app/control/network/network_words.h"
#include "tests/support/network.h"
#include "tests/support/session_fixture.h"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using Reason = remote::Bye::Reason;
using testing::HasSubstr;

class Hosting : public testing::Test {
protected:
    Hosting() { host->setPlace(loopback); }

    [[nodiscard]] GameController& game() { return *run->controller; }
    [[nodiscard]] QString link() const { return host->link(Seat::Second); }
    [[nodiscard]] std::uint16_t port() const { return partsOfLink(link()).site.port; }

    void begin(const GameSetup& setup = againstFriend()) {
        run->workspace.newGame(setup);
        ASSERT_TRUE(visitor.join(link()));
    }
    void awaitAgreement(Here here = Here::current()) {
        const auto agree = [this] {
            return !visitor.guest.isAwaitingHost() &&
                   visitor.controller.live().snapshot().actions == game().live().snapshot().actions;
        };
        await("the guest to have the host's moves", agree, here);
    }
    void play(const std::string& moves) {
        for (const Point point : points(moves)) {
            (game().canMoveHere() ? game() : visitor.controller).place(point);
            awaitAgreement();
        }
    }

    Scratch scratch;
    std::optional<SessionFixture> run{std::in_place, scratch};
    std::optional<Host> host{std::in_place, run->controller};
    Visitor visitor;
};

TEST_F(Hosting, ItListensOnlyWhileAFriendHasASeat) {
    run->workspace.newGame(GameSetup::firstLaunch());
    EXPECT_FALSE(host->isListening());
    begin();
    EXPECT_THAT(link().toStdString(), testing::StartsWith("http://127.0.0.1:"));
    run->workspace.newGame({});
    EXPECT_FALSE(host->isListening());
    AWAIT(visitor.guest.status() == Guest::Status::HostLeft);
}

TEST_F(Hosting, TheLikelyAddressIsOfferedFirst) {
    qunsetenv("GOMOKU_LISTEN");
    GameController idle;
    CurrentGame shown(idle);
    const Host choosing(shown, nullptr, [] {
        return std::vector<remote::Address>{
            {"127.0.0.1", "lo"}, {"172.17.0.1", "docker0"}, {"192.168.1.5", "eth0"}};
    });
    qputenv("GOMOKU_LISTEN", "127.0.0.1");
    EXPECT_EQ(choosing.addresses().front().number, "192.168.1.5");
    EXPECT_EQ(choosing.addresses().size(), 3U);
}

TEST_F(Hosting, APortInUseIsNamedAndCanBeTriedAgain) {
    QTcpServer other;
    ASSERT_TRUE(other.listen(QHostAddress::LocalHost));
    const std::uint16_t taken = other.serverPort();
    host->setPlace({"127.0.0.1", taken});
    run->workspace.newGame(againstFriend());
    EXPECT_THAT(host->problem().toStdString(),
                HasSubstr("Port " + std::to_string(taken) + " is in use"));
    other.close();
    host->resume();
    EXPECT_EQ(port(), taken);
}

TEST_F(Hosting, AProgramStartedMeanwhileDoesNotKeepThePort) {
    run->workspace.newGame(againstFriend());
    const std::uint16_t used = port();
    const Caller guest(host->link(Seat::Second));
    QProcess engine;
    engine.start(GOMOKU_PBRAIN, QStringList());
    ASSERT_TRUE(engine.waitForStarted());

    host.reset();
    EXPECT_TRUE(QTcpServer().listen(QHostAddress::LocalHost, used));
    engine.closeWriteChannel();
    engine.waitForFinished();
}

TEST_F(Hosting, AnInvitationThatFailedIsNotMadeByTheNextStart) {
    QTcpServer other;
    ASSERT_TRUE(other.listen(QHostAddress::LocalHost));
    host->setPlace({"127.0.0.1", other.serverPort()});
    run->workspace.newGame(againstFriend());
    game().place(at("h8"));
    host.reset();
    run.emplace(scratch);
    host.emplace(run->controller);
    EXPECT_EQ(run->resume().mainLine(), "h8");
    EXPECT_FALSE(host->isListening());
}

TEST_F(Hosting, WithoutTheSecretNothingIsTold) {
    run->workspace.newGame(againstFriend());
    const std::vector<std::pair<remote::GuestMessage, Reason>> tries{
        {remote::Hello{.secret = std::string(32, '0')}, Reason::WrongLink},
        {remote::Hello{}, Reason::WrongLink},
        {remote::Hello{.version = 2, .secret = partsOfLink(link()).secret}, Reason::Version},
        {remote::Ping{}, Reason::BadMessage}};
    for (const auto& [message, reason] : tries) {
        Caller stranger(port());
        stranger.say(message);
        AWAIT(stranger.isClosed);
        EXPECT_THAT(stranger.heard, testing::ElementsAre(remote::write(remote::Bye{reason})));
    }
}

TEST_F(Hosting, ANewInvitationEndsTheOldOne) {
    begin();
    const QString old = link();
    host->setPlace({"127.0.0.1", port()});
    host->invite();
    AWAIT(visitor.guest.status() == Guest::Status::TurnedAway);
    Visitor late;
    EXPECT_FALSE(late.join(old));
    EXPECT_THAT(late.said, HasSubstr("a newer invitation has ended it"));
    EXPECT_TRUE(late.join(link()));
}

TEST_F(Hosting, AHostOfAnotherVersionIsNamedAsSuch) {
    std::unique_ptr<web::Server> later;
    Mailbox mailbox;
    const auto bye =
        std::make_shared<const std::string>(R"({"type":"bye","version":2,"reason":"new"})");
    const auto reply = [&](web::Peer peer, const std::string& /*hello*/) {
        mailbox.post([&, peer] { later->send(peer, bye); });
    };
    later = web::Server::listen({.address = "127.0.0.1",
                                 .socketPath = "/game",
                                 .onMessage = reply,
                                 .onClosed = [](web::Peer) {}})
                .value();
    EXPECT_FALSE(visitor.join(QString::fromStdString(
        toText(remote::Link{{"127.0.0.1", later->port()}, std::string(32, '0')}))));
    EXPECT_THAT(visitor.said, HasSubstr("another version"));
    later.reset();
}

TEST_F(Hosting, ARepeatedLateOrOutOfTurnMessageMakesNoMove) {
    run->workspace.newGame(againstFriend());
    Caller guest(link());
    const auto turn = [&] {
        guest.catchUp();
        return guest.last<remote::State>().turn;
    };
    guest.say(remote::Act{turn(), "a1"});
    guest.catchUp();
    game().place(at("h8"));
    const remote::Stamp first = turn();
    for (const char* action : {"resign-black", "time-black", "draw", "h8", "h9", "h9", "a2"}) {
        guest.say(remote::Act{first, action});
    }
    guest.catchUp();
    game().place(at("h10"));
    guest.say(remote::Act{first, "a3"});

    // The same position again is another turn.
    guest.say(remote::Ask{turn(), SeatRequest::TakeBack});
    guest.catchUp();
    guest.say(remote::Answer{guest.last<remote::State>().request, true});
    guest.catchUp();
    EXPECT_EQ(game().position().moveCount(), 3);
    game().submit(Answer{true});
    guest.say(remote::Act{first, "a4"});
    guest.catchUp();
    EXPECT_EQ(run->mainLine(), "h8 h9 h10");
    EXPECT_EQ(game().position().moveCount(), 1);
}

TEST_F(Hosting, AnAnswerToAWithdrawnRequestGrantsNoOther) {
    run->workspace.newGame(againstFriend());
    game().place(at("h8"));
    game().undo();
    Caller guest(link());
    game().submit(Withdrawal{});
    game().submit(SeatRequest::Draw);
    guest.say(remote::Answer{guest.last<remote::State>().request, true});
    guest.catchUp();
    EXPECT_FALSE(game().position().isOver());
}

TEST_F(Hosting, AWatcherSeesAllAndCanDoNothing) {
    begin();
    play("h8");
    Caller watcher(host->watchLink());
    const auto state = watcher.last<remote::State>();
    watcher.say(remote::Act{state.turn, "h9"});
    watcher.say(remote::Resign{state.game});
    watcher.say(remote::Rename{"Eve"});
    watcher.say(remote::Hello{.secret = partsOfLink(link()).secret});
    watcher.catchUp();
    play("a1");
    watcher.catchUp();
    EXPECT_EQ(watcher.last<remote::State>().snapshot, game().live().snapshot());
    EXPECT_EQ(run->mainLine(), "h8 a1");
    EXPECT_EQ(game().game().nameOf(Seat::Second), "Bo");
}

TEST_F(Hosting, WatchersAndASeatsConnectionsAreLimited) {
    run->workspace.newGame(againstFriend());
    std::list<Caller> watchers;
    for (int count = 0; count <= Room::mostWatchers; ++count)
        watchers.emplace_back(host->watchLink());
    EXPECT_EQ(watchers.back().last<remote::Bye>().reason, Reason::Full);
    EXPECT_EQ(host->watchers(), Room::mostWatchers);

    std::list<Caller> phones;
    for (int count = 0; count <= Room::mostConnectionsToSeat; ++count) phones.emplace_back(link());
    AWAIT(phones.front().isClosed);
    EXPECT_EQ(phones.front().last<remote::Bye>().reason, Reason::Replaced);
    EXPECT_EQ(phones.back().last<remote::State>().you, Seat::Second);
}

TEST_F(Hosting, ASeatHearsOfAnotherDeviceButNotOfItsOwnReturnOrOfWatchers) {
    begin();
    Visitor restarted;
    ASSERT_TRUE(restarted.join(link()));
    const Caller watcher(host->watchLink());
    play("h8");
    EXPECT_EQ(visitor.guest.state()->devices[Seat::Second], 1);

    const Caller other(link());
    AWAIT(visitor.guest.state()->devices[Seat::Second] == 2);
    host->invite();
    EXPECT_EQ(Caller(link()).last<remote::State>().devices[Seat::Second], 1);
}

TEST_F(Hosting, ANameGivenWhileTheHostIsInStudyIsInTheGuestsRecord) {
    begin(againstFriend({.winLength = 3}));
    play("h8 a1 h9 c1 h10");
    game().setMode(Mode::Study);
    Caller phone(link());
    phone.say(remote::Rename{"Cy"});
    phone.catchUp();
    EXPECT_THAT(phone.last<remote::State>().sgf, HasSubstr("PW[Cy]"));
    game().setMode(Mode::Play);
    EXPECT_EQ(game().game().nameOf(Seat::Second), "Cy");
}

TEST_F(Hosting, ANameStaysOneLineOfText) {
    run->workspace.newGame(againstFriend());
    ASSERT_TRUE(visitor.join(link(), "<b>]B[aa]\\\n%1"));
    const std::string name = "<b>]B[aa]\\ %1";
    EXPECT_EQ(readOne(run->sgf()).info.players[Colour::White], name);
    EXPECT_EQ(visitor.controller.game().nameOf(Seat::Second), name);
    EXPECT_EQ(plainName("\x1b[2J\xE2\x80\xAE小明"), "[2J小明");
    EXPECT_EQ(plainName(std::string(500, 'x')), std::string(longestRemoteName, 'x'));
}

TEST_F(Hosting, OnlyTheHostsClockEndsAGame) {
    GameSetup setup = againstFriend();
    setup.timeControl = {TimeControl::Kind::PerGame, 600s, 5s};
    begin(setup);
    play("h8");
    run->now += 100s;
    play("h9");
    EXPECT_EQ(visitor.controller.live().clock().left(Seat::Second), 505s);
    play("h10");
    run->now += 600s;
    AWAIT(visitor.controller.position().isOver());
    EXPECT_EQ(visitor.controller.game().info().result, (StatedResult{Colour::Black, "T"}));
}

TEST_F(Hosting, TheComputerCanHostAndAnswersForItself) {
    GameSetup setup = againstFriend();
    setup.players[Seat::First] = Player{1};
    begin(setup);
    AWAIT(visitor.controller.canMoveHere());
    visitor.controller.place(at("h8"));
    AWAIT(visitor.controller.position().moveCount() == 3);
    visitor.controller.undo();
    awaitAgreement();
    AWAIT(visitor.controller.position().moveCount() == 1);
    EXPECT_EQ(game().position().moveCount(), 1);
}

TEST_F(Hosting, AfterARestartTheGameGoesOnWithTheSameLinkOnceTheHostSaysSo) {
    begin();
    play("h8 h9 h10");
    const QString before = link();
    host.reset();
    run.emplace(scratch);
    host.emplace(run->controller);
    run->resume();
    EXPECT_FALSE(host->isListening());

    AWAIT(visitor.guest.status() == Guest::Status::HostLeft);
    host->resume();
    EXPECT_EQ(link(), before);
    AWAIT(visitor.guest.status() == Guest::Status::Connected);
    play("h11");
    EXPECT_EQ(run->mainLine(), "h8 h9 h10 h11");
}

TEST_F(Hosting, AGuestsProgramRejoinsAfterItsOwnRestart) {
    run->workspace.newGame(againstFriend());
    const Scratch home;
    {
        SessionFixture first(home);
        Guest guest(first.controller);
        guest.join(link(), "Bo");
        game().place(at("h8"));
        AWAIT(first.mainLine() == "h8");
    }
    AWAIT(game().live().presence(Seat::Second) == Presence::Away);
    SessionFixture second(home);
    const Guest guest(second.controller);
    second.resume();
    AWAIT(guest.status() == Guest::Status::Connected);
    second.controller->place(at("h9"));
    AWAIT(run->mainLine() == "h8 h9");
    EXPECT_EQ(game().game().nameOf(Seat::Second), "Bo");
}

}  // namespace
}  // namespace gomoku::test
