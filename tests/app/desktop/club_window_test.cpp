#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include <gmock/gmock.h>

#include "app/control/play/opening_words.h"
#include "app/control/play/play_settings.h"
#include "tests/support/computer.h"
#include "tests/support/live_window.h"
#include "tests/support/mock_engine.h"
#include "tests/support/openings.h"
#include "tests/support/pattern.h"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

QString buttonFor(Action decision) {
    if (decision == Action::extend()) return "extend";
    if (decision.kind() == Action::Kind::Declare)
        return "declare" + QString::number(decision.declared());
    return decision.colour() == Colour::Black ? "takeBlack" : "takeWhite";
}

void addEngine(LiveWindow& user, const QString& path) {
    user.choose("addEngine");
    user.chooseFile(path);
}

class EachOpening : public testing::TestWithParam<OpeningRule> {};

TEST_P(EachOpening, IsPlayedThroughInEitherSeatAgainstTheComputer) {
    engine::Random random(static_cast<std::uint64_t>(GetParam()));
    for (const Seat person : seats) {
        GameSetup setup{.rules = rulesOf(GetParam())};
        setup.players[opponent(person)].level = 2;
        LiveWindow user;
        user.controller->setThinking({.time = 10ms});
        user.workspace.newGame(setup);
        const Position& position = user.controller->position();
        while (AWAIT(user.controller->canMoveHere()), !position.opening().isOver()) {
            ASSERT_TRUE(user.shows("Your decision") &&
                        user.shows(OpeningWords::instruction(position)));
            EXPECT_EQ(user.picture().allowedArea.empty(), position.opening().step().area.side == 0);
            const std::vector<Action> actions = openingActions(position);
            const Action action = actions[random.next() % actions.size()];
            const std::size_t depth = user.controller->game().depth();
            action.hasPoint() ? user.click(toText(action.point()))
                              : user.clickButton(buttonFor(action));
            ASSERT_EQ(user.controller->game().history().at(depth), action);
        }
        EXPECT_EQ(position.seatToAct(), person);
        EXPECT_FALSE(user.shows("Your decision"));
    }
}

INSTANTIATE_TEST_SUITE_P(
    ClubWindow, EachOpening, testing::ValuesIn(openingRules.begin() + 1, openingRules.end()),
    [](const auto& test) {
        return QString::fromStdString(std::string(toText(test.param))).remove('-').toStdString();
    });

TEST(ClubWindow, APresetBringsItsWinRuleAndAGameStartsFromANamedOpening) {
    LiveWindow user;
    user.choose("newGame");
    user.clickButton("moreSettings");
    user.get<QComboBox>("opening").setCurrentIndex(static_cast<int>(OpeningRule::Rif));
    user.get<QComboBox>("start").setCurrentIndex(4);
    user.get<QComboBox>("white").setCurrentIndex(0);
    user.clickButton("ok");
    EXPECT_EQ(user.controller->game().rules(), rulesOf(OpeningRule::Rif));
    EXPECT_TRUE(user.shows("Kagetsu (direct 4)") && user.shows("Second player decides"));
    user.choose("chinese");
    AWAIT(user.shows("花月（直指 4）"));
}

TEST(ClubWindow, NoSentenceHasYouInTheThirdPerson) {
    LiveWindow user({.rules = rulesOf(OpeningRule::Swap1), .players = {{Player{1}, Player{}}}});
    user.awaitText("Your decision");
    user.choose("study");
    EXPECT_TRUE(user.shows("Second player decides"));
    user.choose("play");
    user.clickButton("takeBlack");
    user.controller->goTo(user.controller->game().line().at(2));
    EXPECT_TRUE(user.shows("You took Black."));
}

TEST(ClubWindow, OffersAreShownAndAMirroredOneIsRefusedWithTheReason) {
    LiveWindow user({.rules = rulesOf(OpeningRule::Rif)});
    user.click("h8 h9 h6");
    user.clickButton("takeWhite");
    user.click("h10 g7 i7");
    EXPECT_EQ(user.board().bubbleText(), "I7 is the same as G7, by symmetry.");
    user.click("g8");
    EXPECT_EQ(user.picture().offers.size(), 2U);
    user.choose("undo");
    EXPECT_EQ(user.picture().offers.size(), 1U);
}

TEST(ClubWindow, NoStoneFollowsThePointerWhileAnAnswerIsAwaited) {
    LiveWindow user({.rules = rulesOf(OpeningRule::Rif)});
    user.click("h8 h9 h6");
    EXPECT_EQ(user.board().ghostColour(), std::nullopt);
    user.clickButton("takeWhite");
    EXPECT_EQ(user.board().ghostColour(), Colour::White);
}

TEST(ClubWindow, AfterAnAnswerTypingGoesToTheBoardAgain) {
    LiveWindow user({.rules = rulesOf(OpeningRule::Rif)});
    LiveWindow::type("h8\nh9\nh6\n");
    auto* keep = user.find<QPushButton>("takeWhite");
    keep->setFocus();
    LiveWindow::press(Qt::Key_Space);
    LiveWindow::type("h10\n");
    EXPECT_FALSE(user.picture().board.isEmpty(at("h10")));
}

TEST(ClubWindow, ADrawIsOfferedDeclinedAndAgreed) {
    LiveWindow user;
    user.click("h8");
    user.choose("offerDraw");
    user.clickButton("playOn");
    EXPECT_FALSE(user.controller->position().isOver());
    user.choose("offerDraw");
    user.clickButton("agree");
    EXPECT_TRUE(user.shows("agreed to a draw"));

    user.workspace.newGame({.players = {{Player{}, Player{}}}});
    user.click("a1 h8 a15 h9 o1 h10");
    user.controller->setPlayer(Seat::Second, {3});
    user.choose("offerDraw");
    AWAIT(user.board().bubbleText() == "The draw is declined.");
}

class ClockWindow : public testing::Test {
protected:
    Clock::Moment now;
    LiveWindow user{{.rules = rulesOf(OpeningRule::Swap1),
                     .timeControl = {TimeControl::Kind::PerGame, 60s, 5s}},
                    {},
                    [this] { return now; }};
};

TEST_F(ClockWindow, TimeStaysWithTheSeatThroughASwapAnUndoAndAPause) {
    user.click("h8");
    now += 20s;
    user.clickButton("takeBlack");
    now += 10s;
    user.choose("undo");
    EXPECT_EQ(user.controller->live().clock().left(Seat::First), 60s);
    now += 15s;
    AWAIT(user.shows("0:45"));

    user.choose("pause");
    now += 1h;
    EXPECT_EQ(user.picture().board.stoneCount(), 0);
    user.clickButton("resume");
    EXPECT_EQ(user.picture().board.stoneCount(), 1);
    EXPECT_EQ(user.controller->live().clock().left(Seat::Second), 45s);
}

TEST_F(ClockWindow, LowTimeIsAnnouncedAndThenTheGameIsLostOnTime) {
    user.click("h8");
    now += 50s;
    AWAIT(user.board().bubbleText() == "Time is running out.");
    EXPECT_TRUE(user.shows("! 0:10"));
    now += 10s;
    AWAIT(user.shows("White ran out of time."));
    EXPECT_EQ(user.controller->game().info().result, (StatedResult{Colour::Black, "T"}));

    user.choose("undo");
    user.clickButton("takeWhite");
    EXPECT_EQ(user.controller->live().clock().left(Seat::Second), 60s);
}

TEST_F(ClockWindow, AMoveMadeAfterTheFlagFellDoesNotCount) {
    user.click("h8");
    now += 61s;
    user.controller->act(Action::take(Colour::Black));
    EXPECT_EQ(user.controller->position().outcome().value().reason, EndReason::Time);
}

TEST(ClubSession, ClocksAndOpeningStepsComeBackPausedAfterARestart) {
    const Scratch scratch;
    Clock::Moment now;
    {
        Session session(scratch.folders(), {.now = [&] { return now; }});
        CurrentGame& controller = session.workspace().currentGame();
        session.resume(
            {.rules = rulesOf(OpeningRule::Rif), .timeControl = {TimeControl::Kind::PerGame, 60s}});
        for (const Action action : actionsNamed("h8 h9 i9 black a1 g7", controller->position()))
            controller->act(action);
        now += 7s;
    }
    Session session(scratch.folders());
    CurrentGame& controller = session.workspace().currentGame();
    session.resume({});
    EXPECT_TRUE(controller->live().isPaused());
    EXPECT_EQ(controller->live().clock().left(Seat::Second), 53s);
    EXPECT_EQ(controller->position().opening().offers(), points("g7"));
    EXPECT_EQ(controller->position().seatOf(Colour::Black), Seat::Second);
}

TEST(ClubSession, TheComputerThinksWithinItsClock) {
    std::atomic<std::int64_t> given = 0;
    GameController controller(
        {[&](const Position&, const engine::MoveRequest& request, const std::stop_token&) {
            given = request.time.count();
            return Point{};
        }});
    controller.setThinking({.time = 10min});
    controller.newGame(
        {.players = {{Player{}, Player{8}}}, .timeControl = {TimeControl::Kind::PerMove, 5s}});
    controller.place(at("h8"));
    waitForSearch(controller);
    EXPECT_THAT(given.load(), testing::AllOf(testing::Gt(0), testing::Lt(4500)));
}

TEST(EngineWindow, AnAddedEngineTakesASeatAndItsFaultIsExplained) {
    LiveWindow user;
    addEngine(user, user.scratch.write("notes.txt", "not a program"));
    EXPECT_TRUE(user.shows("is not a program that can be run"));
    addEngine(user, mockEngine(user.scratch, "TURN: say 7,7").path);
    user.choose("newGame");
    user.clickButton("moreSettings");
    user.get<QComboBox>("white").setCurrentText("mock engine");
    user.clickButton("ok");
    user.click("h8");
    AWAIT(user.shows("It played an illegal move: h8"));
    EXPECT_EQ(user.mainLine(), "h8");
    user.choose("engineLog");
    AWAIT(user.find<QPlainTextEdit>("log") != nullptr);
    EXPECT_TRUE(user.find<QPlainTextEdit>("log")->toPlainText().contains("← TURN 7,7"));
    QTest::mouseClick(user.find("saveLog"), Qt::LeftButton);
    user.chooseFile("log.txt");
    EXPECT_THAT(user.scratch.read("log.txt"),
                matchesPattern("[^]*[0-9]:[0-9][0-9].*← TURN 7,7[^]*"));
}

TEST(EngineWindow, EnginesWithOneFileNameAreToldApartAndCanBeRenamed) {
    LiveWindow user;
    const Scratch otherBuild;
    const QString first = mockEngine(user.scratch, "").path;
    for (const QString& path : {first, mockEngine(otherBuild, "").path, first})
        addEngine(user, path);
    ASSERT_EQ(userEngines(user.settings).size(), 2U);
    EXPECT_EQ(userEngines(user.settings)[1].name(), "mock engine 2");

    user.choose("engineList");
    QTest::keyClicks(user.find<QLineEdit>("name"), " old");
    user.clickButton("ok");
    EXPECT_EQ(userEngines(Settings(user.scratch.folders().settings()))[0].name(),
              "mock engine old");
}

TEST(EngineWindow, TheToolbarHasMoveNowOnlyWhereThereCanBeAWait) {
    LiveWindow user(GameSetup::firstLaunch());
    const auto isOffered = [&] {
        QCoreApplication::processEvents();
        return user.find<QToolButton>("moveNow") != nullptr;
    };
    EXPECT_FALSE(isOffered());
    user.click("h8");
    AWAIT(user.controller->canMoveHere());
    user.choose("previous");
    EXPECT_TRUE(isOffered());
    user.choose("next");
    EXPECT_FALSE(isOffered());
    user.controller->setPlayer(Seat::Second, Player{engine::highestLevel});
    EXPECT_TRUE(isOffered());
}

TEST(EngineWindow, EscapeClosesTheMatchWindow) {
    LiveWindow user;
    user.choose("engineMatch");
    AWAIT(QApplication::activeWindow() == user.find("match"));
    LiveWindow::press(Qt::Key_Escape);
    EXPECT_EQ(user.find("match"), nullptr);
}

TEST(EngineWindow, AMatchIsShownOnTheBoardThatTheUserChose) {
    LiveWindow user;
    user.choose("engineMatch");
    auto* board = user.get("match").findChild<BoardView*>();
    const QImage wood = board->grab().toImage();
    user.settings.setOn(Settings::Switch::HighContrast, true);
    EXPECT_NE(board->grab().toImage(), wood);
}

TEST(EngineWindow, InAMatchAFaultyEngineLosesEachGameAndAllAreSaved) {
    LiveWindow user;
    changeUserEngines(user.settings, [&](EnginePrograms& engines) {
        engines = {mockEngine(user.scratch, "DONE: exit")};
    });
    user.choose("engineMatch");
    user.get<QSpinBox>("games").setValue(3);
    user.get<QSpinBox>("time").setValue(10);
    QTest::mouseClick(user.find<QPushButton>("startMatch"), Qt::LeftButton);
    AWAIT(user.shows("3 of 3 games played"));
    EXPECT_TRUE(user.shows("won 3, lost 0") &&
                user.shows("mock engine forfeits game 3. It stopped running."));
    EXPECT_EQ(readAll(user.scratch.read("data/matches/" + user.scratch.list("data/matches").at(0)))
                  .size(),
              3U);
}

}  // namespace
}  // namespace gomoku::test
