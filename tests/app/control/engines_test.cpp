#include <QRegularExpression>
#include <QTest>

#include <gmock/gmock.h>

#include "app/control/engines/process_analyst.h"
#include "app/control/engines/process_player.h"
#include "app/control/session.h"
#include "core/web/server.h"
#include "tests/support/await.h"
#include "tests/support/computer.h"
#include "tests/support/mock_engine.h"
#include "tests/support/openings.h"
#include "tests/support/pattern.h"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using Kind = match::Fault::Kind;

class EnginesTest : public testing::Test {
protected:
    void TearDown() override { AWAIT(livingMocks(scratch) == 0); }

    /// What the engine answers after `moves`. Only a test of lateness gives it little time.
    OrFault<Action> answerOf(const std::string& script, std::chrono::milliseconds tolerance = 1min,
                             OpeningRule opening = OpeningRule::Free,
                             const std::string& moves = "h8") {
        ProcessPlayer entrant(mockEngine(scratch, script), {10ms, tolerance}, 1, log);
        auto action = entrant.act(opened(opening, moves),
                                  actionsNamed(moves, Position(rulesOf(opening))), {});
        usedStandIn = entrant.usedStandIn();
        return action;
    }
    /// Without the times.
    [[nodiscard]] std::string logged() const {
        const QRegularExpression time("^[0-9:.]+ ", QRegularExpression::MultilineOption);
        return log->text().remove(time).toStdString();
    }

    /// What is shown of the engine's analysis, once it shows `depth`.
    std::vector<engine::SearchResult> analysisOf(const std::string& script,
                                                 const Position& position, int depth) {
        std::vector<engine::SearchResult> shown;
        std::stop_source stop;
        const auto show = [&](const engine::SearchResult& result) {
            shown.push_back(result);
            if (result.depth == depth) stop.request_stop();
        };
        ProcessAnalyst analyst(mockEngine(scratch, script), log);
        EXPECT_EQ(analyst.analyse(position, {}, {.lines = 2}, stop.get_token(), show), true);
        return shown;
    }

    Scratch scratch;
    std::shared_ptr<EngineLog> log = std::make_shared<EngineLog>();
    bool usedStandIn = false;
};

TEST_F(EnginesTest, ChatterAndJunkBeforeAMoveArePassedOverAndLogged) {
    EXPECT_EQ(answerOf("TURN: say MESSAGE hi; say \377\033junk; say 0,0").value().point(),
              at("a15"));
    EXPECT_THAT(logged(),
                testing::HasSubstr(
                    "mock engine ← TURN 7,7\nmock engine → MESSAGE hi\nmock engine → ��junk"));
}

TEST_F(EnginesTest, TheHostPassesForAnEngineThatHasOnlyFoulsLeft) {
    const Rules rules{.size = {6, 3}, .winRule = WinRule::Renju, .foulPolicy = FoulPolicy::Lose};
    const Board board =
        boardWith("a1 b1 c1 e1 f1 a2 c2 e2 b3", "b2 d2 f2 a3 c3 d3 e3 f3", rules.size);
    ProcessPlayer entrant(mockEngine(scratch, "BOARD: say 3,2"), {10ms, 1min}, 1, log);
    EXPECT_EQ(entrant.act(Position(rules, board, Colour::Black), {}, {}).value(),
              Action::pass(Colour::Black));
}

TEST_F(EnginesTest, LinesMayEndInCrLfOrBoth) {
    const std::string returnsAlone = "START: write OK\r\nTURN: write MESSAGE hi\r0,0\r";
    EXPECT_EQ(answerOf(returnsAlone).value().point(), at("a15"));
    const std::string inPieces =
        "TURN: write DEBUG a\r; pause; write $feed1,; pause; write 0; exit";
    EXPECT_EQ(answerOf(inPieces).value().point(), at("b15"));
    EXPECT_THAT(logged(), testing::HasSubstr("→ DEBUG a\nmock engine → 1,0\n"));
}

TEST_F(EnginesTest, EachLineOfTheLogHasItsTime) {
    log->add("first");
    log->add("second");
    const std::string time = R"([0-9]{2}:[0-9]{2}:[0-9]{2}\.[0-9]{3})";
    EXPECT_THAT(log->text().toStdString(), matchesPattern(time + " first\n" + time + " second\n"));
}

TEST_F(EnginesTest, OnlyRapfiIsSentAPassAndItsFormOfSwap2) {
    const Position setUp({}, boardWith("h8", "a1 a2"), Colour::White);
    const auto moveOf = [&](const std::string& about) {
        const std::string script = "ABOUT: say " + about + "\n-1,-1,2: count\nDONE: say $count,0";
        return ProcessPlayer(mockEngine(scratch, script), {10ms, 1min}, 1)
            .act(setUp, {}, {})
            .value()
            .point();
    };
    EXPECT_EQ(moveOf("name=Rapfi"), at("b15"));
    EXPECT_EQ(moveOf("name=Other"), at("a15"));
    EXPECT_EQ(moveOf("UNKNOWN"), at("a15"));

    const std::string rapfi = "ABOUT: say name=Rapfi\n7,7,1: say SWAP\nDONE: say ERROR";
    EXPECT_EQ(answerOf(rapfi, 1min, OpeningRule::Swap2, "a1 h8 o1"), Action::take(Colour::Black));
}

TEST_F(EnginesTest, AnalysisInLettersIsNeverShownMirrored) {
    const std::string search =
        "YXNBEST: count; say MESSAGE Depth $count | Eval 35 | Time 2ms | I10 G7\n";
    for (const auto& [answer, best] : {std::pair("8,9", "i6"), {"8,5", "i10"}, {"5,8", "f7"}}) {
        const auto shown = analysisOf(search + "YXSTOP: say " + answer, after("h8"), 2);
        ASSERT_EQ(shown.size(), 2U);
        for (const engine::SearchResult& result : shown) EXPECT_EQ(result.bestMove(), at(best));
    }
    EXPECT_EQ(analysisOf(search + "YXSTOP: say UNKNOWN", after("h8"), 1).at(0).bestMove(),
              at("i6"));
}

TEST_F(EnginesTest, AnEngineWithoutYixinsCommandsAnalysesByAPlainSearch) {
    const std::string script = "YX: say UNKNOWN\nDONE: say MESSAGE depth 4 ev 20 pv I10; say 8,5";
    EXPECT_EQ(analysisOf(script, after("h8"), 4).at(0).bestMove(), at("i10"));
}

TEST_F(EnginesTest, OurOwnEngineAnalysesASetUpForTheSideToMove) {
    const Position setUp({}, boardWith("a1 b1 c1 d1", "a9 b9 c9 d9 o1 o15"), Colour::White);
    std::optional<Point> best;
    const auto show = [&](const engine::SearchResult& result) { best = result.bestMove(); };
    EXPECT_EQ(ProcessAnalyst({GOMOKU_PBRAIN, {}}, log).analyse(setUp, {}, {.lines = 2}, {}, show),
              true);
    EXPECT_EQ(best, at("e9"));
}

TEST_F(EnginesTest, EachFaultIsToldApart) {
    EXPECT_EQ(answerOf("TURN: crash").error().kind, Kind::Crashed);
    EXPECT_EQ(answerOf("TURN: spawn", 200ms).error().kind, Kind::OutOfTime);
    EXPECT_EQ(answerOf("TURN: close; hang", 200ms).error().kind, Kind::OutOfTime);
    EXPECT_EQ(answerOf("TURN: repeat MESSAGE more$feed").error().kind, Kind::Flood);
    EXPECT_EQ(answerOf("TURN: repeat one endless line").error().kind, Kind::Flood);
    EXPECT_EQ(answerOf("START: say OK$feedI like cheese", 300ms).error().detail, "I like cheese");
    EXPECT_EQ(answerOf("INFO rule: say ERROR no such rule").error().detail, "ERROR no such rule");
    EXPECT_EQ(answerOf("TURN: say 7,7").error().kind, Kind::IllegalMove);
    EXPECT_EQ(answerOf("TURN: say 99,3").error().detail, "99,3");
    EXPECT_EQ(ProcessPlayer({scratch.path("missing"), {}}, {}, 1).begin({}, {}).error().kind,
              Kind::CannotStart);
}

TEST_F(EnginesTest, AnEngineThatIgnoresTheEndCommandIsKilled) {
    EXPECT_TRUE(answerOf("TURN: say 0,0\nEND: hang"));
}

TEST_F(EnginesTest, ARunningEngineDoesNotHoldThePortOfAClosedGame) {
    auto server = web::Server::listen({.address = "127.0.0.1"}).value();
    const std::uint16_t port = server->port();
    ProcessPlayer entrant(mockEngine(scratch, ""), {}, 1);
    ASSERT_TRUE(entrant.begin({}, {}));
    server.reset();
    EXPECT_TRUE(web::Server::listen({.address = "127.0.0.1", .port = port}));
}

TEST_F(EnginesTest, ArgumentsArriveAsTheyAreWithNoShell) {
    EngineProgram program = mockEngine(scratch, "START: say ERROR $1|$2");
    program.arguments = {"a b", "$HOME;中"};
    EXPECT_EQ(ProcessPlayer(program, {}, 1).begin({}, {}).error().detail, "ERROR a b|$HOME;中");
}

TEST_F(EnginesTest, TheBuiltInEngineStandsInForOpeningStepsThatItCannotDo) {
    EXPECT_EQ(answerOf("DONE: say SWAP", 1min, OpeningRule::Swap2, "a1 h8 o1"),
              Action::take(Colour::Black));
    EXPECT_FALSE(usedStandIn);
    EXPECT_EQ(answerOf("SWAP2: say UNKNOWN", 1min, OpeningRule::Swap2, "a1 h8 o1"),
              Action::take(Colour::White));
    EXPECT_TRUE(usedStandIn);
    EXPECT_TRUE(answerOf("", 1min, OpeningRule::Rif, "h8 h9 i9"));
    EXPECT_TRUE(usedStandIn);
}

TEST_F(EnginesTest, AnEngineThatReportsItsSearchCanAnalyse) {
    ProcessAnalyst analyst({GOMOKU_PBRAIN, {}}, log);
    for (const char* moves : {"h8 h9", "h8 h9 j10"}) {
        std::stop_source stop;
        const auto enough = [&](const engine::SearchResult& result) {
            if (result.lines.size() == 3 && result.depth > 3) stop.request_stop();
        };
        EXPECT_EQ(analyst.analyse(after(moves), {}, {.lines = 3}, stop.get_token(), enough), true);
        EXPECT_TRUE(stop.stop_requested());
    }
    EXPECT_EQ(ProcessAnalyst(mockEngine(scratch, "YX: say UNKNOWN\nDONE: say 0,0"), log)
                  .analyse(after("h8"), {}, {.lines = 3}, {}, {}),
              false);
}

TEST_F(EnginesTest, AFaultKeepsTheGameAndMoveNowStartsTheEngineAgain) {
    GameController controller;
    int failures = 0;
    QObject::connect(&controller, &GameController::engineFailed, [&] { ++failures; });
    controller.newGame(
        {.players = {
             {Player{}, Player{.engine = mockEngine(scratch, "TURN: need again; say 0,0")}}}});
    controller.place(at("h8"));
    AWAIT(failures == 1);
    EXPECT_FALSE(controller.live().isThinking());
    scratch.write("again", "");
    controller.moveNow();
    AWAIT(controller.canMoveHere());
    EXPECT_EQ(mainLineOf(controller.game().record()), "h8 a15");
}

TEST_F(EnginesTest, UndoAndQuittingDoNotWaitForAnEngineThatHangs) {
    GameController controller;
    controller.setThinking({.time = 1h});
    controller.newGame({.players = {{Player{}, Player{.engine = mockEngine(
                                                          scratch, "TURN: touch asked; hang")}}}});
    for (int round = 0; round < 2; ++round) {
        QFile::remove(scratch.path("asked"));
        controller.undo();
        controller.place(at("h8"));
        AWAIT(QFile::exists(scratch.path("asked")));
    }
}

TEST_F(EnginesTest, ARecordThatNamesAProgramNeverStartsIt) {
    const EngineProgram program = mockEngine(scratch, "");
    const std::string sgf = "(;GM[4]SZ[15]PB[" + program.path.toStdString() + "]PW[" +
                            Player{.engine = program}.recordName() + "];B[hh])";
    scratch.write("data/current.sgf", sgf);
    Session session(scratch.folders());
    CurrentGame& controller = session.workspace().currentGame();
    session.resume({});
    EXPECT_EQ(controller->live().players(), Players{});
    session.files().open({.path = scratch.write("game.sgf", sgf)});
    AWAIT(!session.files().isLoading());
    controller->setMode(Mode::Play);
    waitForSearch(*controller);
    EXPECT_THAT(scratch.list("runs"), testing::IsEmpty());
}

}  // namespace
}  // namespace gomoku::test
