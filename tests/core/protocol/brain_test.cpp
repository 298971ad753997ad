#include "core/protocol/brain.h"

#include <future>

#include <gmock/gmock.h>

#include "tests/support/pattern.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using namespace protocol;
using std::chrono::milliseconds;
using testing::StartsWith;

class BrainTest : public testing::Test {
protected:
    BrainTest() { ask("INFO max_node 2000"); }

    /// The answers to `lines`, without messages. Semicolons part the lines both ways.
    std::string ask(const std::string& lines) {
        answers.clear();
        std::istringstream input(lines);
        for (std::string line; std::getline(input, line, ';');) brain.handle(line);
        return answers;
    }

    std::string answers;
    std::string messages;
    Brain brain{[this](const std::string& line) {
                    std::string& heap = line.starts_with("MESSAGE ") ? messages : answers;
                    heap += (heap.empty() ? "" : ";") + line;
                },
                engine::highestLevel, 1};
};

TEST_F(BrainTest, StartsOnBoardsThatItCanPlay) {
    EXPECT_THAT(ask("BEGIN"), StartsWith("ERROR"));
    for (const char* line : {"START 4", "START 23", "START", "START x", "RECTSTART 9,99"})
        EXPECT_THAT(ask(line), StartsWith("ERROR"));
    EXPECT_EQ(ask("start 20\r;BEGIN"), "OK;10,10");
    EXPECT_EQ(ask("RECTSTART 9,17;BOARD;DONE"), "OK;4,8");
    EXPECT_EQ(ask("START 15 15;RESTART"), "OK;OK");
}

TEST_F(BrainTest, IgnoresOptionalLinesAndReportsUnknownCommands) {
    EXPECT_EQ(ask("INFO folder C:\\my games;INFO novel 1;INFO;;YXSTOP"), "");
    EXPECT_THAT(ask("NONSENSE 1"), StartsWith("UNKNOWN"));
    EXPECT_THAT(ask("ABOUT"), StartsWith("name=\"Gomoku\", version=\""));
    EXPECT_THAT(ask("START 15;INFO rule 12;BEGIN"), StartsWith("OK;ERROR rule 12"));
}

TEST_F(BrainTest, BoardFieldsAreOwnersInAnyOrder) {
    EXPECT_EQ(ask("START 15;BOARD;0,5,2;1,5,2;2,5,2;3,5,2;0,9,1;1,9,1;2,9,1;3,9,1;DONE"), "OK;4,9");
    EXPECT_EQ(ask("BOARD;0,9,1;1,9,1;0,5,2;1,5,2;2,5,2;3,5,2;DONE"), "4,5");
}

TEST_F(BrainTest, ABadLineLeavesTheGameAsItWas) {
    ask("START 15;YXBOARD;0,5,2;9,9,1;1,5,2;9,11,1;2,5,2;13,13,1;DONE");
    for (const char* lines : {"TURN 0,5", "TURN 15,0", "TURN 1", "TAKEBACK 7,7",
                              "BOARD;1,1,1;1,1,2;DONE", "BOARD;x;DONE"}) {
        EXPECT_THAT(ask(lines), StartsWith("ERROR")) << lines;
    }
    EXPECT_EQ(ask("TURN 3,5"), "4,5");
    EXPECT_EQ(ask("TAKEBACK 4,5;TAKEBACK 3,5;TURN 3,5"), "OK;OK;4,5");
}

TEST_F(BrainTest, ShowsFoulsOnlyWhenBlackIsToMoveInRenju) {
    const std::string cross = "YXBOARD;4,3,1;0,14,2;6,3,1;2,14,2;5,2,1;0,0,2;5,4,1;";
    EXPECT_EQ(ask("START 15;" + cross + "14,0,2;DONE;YXSHOWFORBID"), "OK;FORBID .");
    EXPECT_EQ(ask("INFO rule 4;YXSHOWFORBID"), "FORBID 0503.");
    EXPECT_EQ(ask(cross + "DONE;YXSHOWFORBID"), "FORBID .");
}

TEST_F(BrainTest, ReportsSeveralLinesAndEndsWithAMove) {
    EXPECT_THAT(ask("START 15;YXBOARD;7,7,2;DONE;YXNBEST 3"), matchesPattern("OK;[0-9]+,[0-9]+"));
    EXPECT_THAT(messages, testing::HasSubstr("MESSAGE (3) depth"));
}

TEST(BrainSettings, KeepWithinTheTurnTheMatchAndTheMemory) {
    BrainSettings settings;
    settings.apply("timeout_turn 1000");
    EXPECT_EQ(settings.thinkingTime(200), milliseconds(900));
    settings.apply("timeout_match 3000");
    for (int empty = 225; empty > 0; empty -= 2)
        *settings.timeLeft -= settings.thinkingTime(empty) + milliseconds(1);
    EXPECT_GT(settings.timeLeft, milliseconds(0));
    settings.apply("time_left -5");
    EXPECT_EQ(settings.thinkingTime(200), milliseconds(0));
    settings.apply("hash_size 1048576");
    settings.apply("max_memory 20971520");
    EXPECT_EQ(settings.hashBytes(), 8U << 20U);
}

TEST_F(BrainTest, AnswersEachTurnOfSwap2) {
    const std::string point = "[0-9]+,[0-9]+";
    ask("START 15;INFO rule 1;INFO timeout_turn 200");
    EXPECT_THAT(ask("SWAP2BOARD;DONE"), matchesPattern(point + " " + point + " " + point));
    EXPECT_EQ(ask("SWAP2BOARD;7,7;7,6;8,6;DONE"), "SWAP");
    EXPECT_THAT(ask("SWAP2BOARD;0,0;7,7;14,0;DONE"), matchesPattern(point));
    EXPECT_EQ(ask("SWAP2BOARD;7,7;0,0;8,8;14,0;7,8;DONE"), "SWAP");
    EXPECT_THAT(ask("SWAP2BOARD;0,0;7,7;14,0;8,8;0,14;DONE"), matchesPattern(point));
    EXPECT_THAT(ask("SWAP2BOARD;7,7;DONE"), StartsWith("ERROR"));
    EXPECT_THAT(ask("SWAP2BOARD;7,7;7,7;8,8;DONE"), StartsWith("ERROR"));
}

const std::string ownFourAndTheirs = "0,5,2;1,5,2;2,5,2;3,5,2;0,9,1;1,9,1;2,9,1;3,9,1;";

TEST_F(BrainTest, BlockedPointsAreNotPlayedUntilTheyAreFreed) {
    const std::string board = "BOARD;" + ownFourAndTheirs + "DONE";
    EXPECT_EQ(ask("START 15;yxblock;4,9;12,12;done"), "OK");
    EXPECT_EQ(ask(board), "4,5") << "with its own five blocked it stops the other";
    EXPECT_EQ(ask("RESTART;YXBLOCKUNDO;12,12;DONE;" + board), "OK;4,5");
    EXPECT_EQ(ask("YXBLOCKUNDO;4,9;DONE;" + board), "4,9");
    EXPECT_EQ(ask("YXBLOCK;4,9;DONE;YXBLOCKRESET;" + board), "4,9");
    EXPECT_EQ(ask("YXBLOCK;4,9;99,0;DONE;" + board), "ERROR 99,0 is not a point on the board;4,9");
}

TEST_F(BrainTest, APointOfFieldThreeStaysTakenUntilTheNextBoard) {
    EXPECT_EQ(ask("START 15;BOARD;4,9,3;" + ownFourAndTheirs + "DONE"), "OK;4,5");
    EXPECT_EQ(ask("TURN 4,9"), "ERROR 4,9 is occupied");
    EXPECT_NE(ask("TURN 14,14"), "4,9");
    EXPECT_EQ(ask("BOARD;" + ownFourAndTheirs + "DONE"), "4,9");
}

TEST(BrainSettings, TheFlagOfAContinuousGameLeavesTheRuleAsItIs) {
    const auto ruleAfter = [](const std::vector<std::string>& lines) {
        BrainSettings settings;
        for (const std::string& line : lines) settings.apply(line);
        return settings.unknownRule ? std::nullopt : std::optional(settings.winRule);
    };
    EXPECT_EQ(ruleAfter({"rule 3"}), WinRule::Standard);
    EXPECT_EQ(ruleAfter({"rule 6"}), WinRule::Renju);
    EXPECT_EQ(ruleAfter({"rule 10"}), WinRule::CaroLong);
    EXPECT_EQ(ruleAfter({"rule 11"}), WinRule::Caro);
    EXPECT_EQ(ruleAfter({"game_type 0", "rule 2"}), WinRule::Freestyle) << "from Piskvork";
    EXPECT_EQ(ruleAfter({"rule 2", "game_type 1"}), WinRule::Freestyle);
    EXPECT_EQ(ruleAfter({"rule 2"}), WinRule::Renju) << "from Yixin-Board";
}

TEST_F(BrainTest, AContinuousGameKeepsItsColoursWhenItsFirstStonesAreDead) {
    // Black has made five, with the first stone among them, and now has two open twos that cross at
    // 5,3.
    const std::string five =
        "0,10,3;0,14,2;1,10,3;2,14,2;2,10,3;4,14,2;3,10,3;6,14,2;4,10,3;8,14,2;";
    const std::string cross = "4,3,1;10,14,2;6,3,1;12,14,2;5,2,1;0,0,2;5,4,1;14,0,2;";
    EXPECT_EQ(ask("START 15;INFO rule 6;YXBOARD;" + five + cross + "DONE;YXSHOWFORBID"),
              "OK;FORBID 0503.");
    EXPECT_THAT(ask("BOARD;" + five + cross + "DONE"),
                testing::AllOf(matchesPattern("[0-9]+,[0-9]+"), testing::Ne("5,3")));
}

TEST(BrainLevels, NoneEverPlaysABlockedOrDeadPoint) {
    for (int level = engine::lowestLevel; level <= engine::highestLevel; ++level) {
        std::string answer;
        Brain brain([&](const std::string& line) { answer = line; }, level, 1);
        const auto answerWithout = [&](const std::string& keyword, const std::string& field,
                                       int spared) {
            for (const char* line : {"START 5", "INFO max_node 300"}) brain.handle(line);
            brain.handle(keyword);
            for (int index = 0; index < 25; ++index) {
                if (index != spared) brain.handle(toWire({index % 5, index / 5}, {5, 5}) + field);
            }
            brain.handle("DONE");
            if (keyword == "YXBLOCK") brain.handle("BEGIN");
            brain.handle("YXBLOCKRESET");
            return answer;
        };
        EXPECT_EQ(answerWithout("BOARD", ",3", 1), "1,4") << level;
        EXPECT_EQ(answerWithout("YXBLOCK", "", 1), "1,4") << level;
        EXPECT_EQ(answerWithout("BOARD", ",3", -1), "ERROR the board is full");
        EXPECT_EQ(answerWithout("YXBLOCK", "", -1), "ERROR every free point is blocked");
    }
}

TEST_F(BrainTest, APassGivesTheTurnAndTheColours) {
    const std::string cross = "4,3,1;6,3,1;5,2,1;5,4,1;";
    EXPECT_EQ(ask("START 15;INFO rule 4;YXBOARD;" + cross + "-1,-1,2;DONE;YXSHOWFORBID"),
              "OK;FORBID 0503.");
    EXPECT_EQ(ask("BOARD;-1,-1,2;" + cross + "-1,-1,2;DONE"), "5,3")
        << "White may play a double three";
    EXPECT_THAT(ask("TURN -1,-1"), matchesPattern("[0-9]+,[0-9]+"));
    EXPECT_EQ(ask("TAKEBACK -1,-1"), "OK");
}

TEST_F(BrainTest, TakesSwap2InRapfisFormToo) {
    EXPECT_EQ(ask("START 15;INFO timeout_turn 200;SWAP2BOARD;7,7,2;7,6,1;8,6,2;DONE"), "OK;SWAP");
}

TEST_F(BrainTest, TimeLeftToldBeforeStartHolds) {
    // With the whole match's time it would search until its node limit.
    ask("INFO max_node 300000;INFO timeout_turn 600000;INFO timeout_match 9000000;INFO time_left "
        "0");
    ask("START 15;TURN 7,7");
    EXPECT_THAT(messages, testing::HasSubstr(" depth 1 "));
}

TEST(BrainSettings, TheClockIsResetOnlyIfTheHostHasNotSetIt) {
    BrainSettings settings;
    settings.apply("time_left 700");
    settings.apply("timeout_match 9000");
    settings.beginGame();
    EXPECT_EQ(settings.timeLeft, milliseconds(700));
    settings.spend(milliseconds(100));
    EXPECT_EQ(settings.timeLeft, milliseconds(600));
    settings.beginGame();
    EXPECT_EQ(settings.timeLeft, milliseconds(9000));
}

TEST(BrainMemory, RunningOutOfMemoryShrinksTheTableAndThenReportsAnError) {
    int failures = 0;
    std::string answer;
    // A report is sent from inside the search, so it can stand in for an allocation there.
    const auto send = [&](const std::string& line) {
        if (line.starts_with("MESSAGE") && failures > 0) {
            --failures;
            throw std::bad_alloc();
        }
        answer = line;
    };
    Brain brain(send, engine::highestLevel, 1);
    for (const char* line : {"START 15", "INFO max_node 500", "PLAY 7,7"}) brain.handle(line);
    failures = 2;
    brain.handle("YXNBEST 1");
    EXPECT_THAT(answer, matchesPattern("[0-9]+,[0-9]+"));
    failures = 1000;
    brain.handle("YXNBEST 1");
    EXPECT_EQ(answer, "ERROR out of memory");
    failures = 0;
    brain.handle("YXNBEST 1");
    EXPECT_THAT(answer, matchesPattern("[0-9]+,[0-9]+"));
}

TEST(BrainSettings, MovesThatAllTakeTheirLongestStillLeaveTime) {
    for (const int matchTime : {1'000, 3'000, 180'000}) {
        BrainSettings settings;
        settings.apply("timeout_match " + std::to_string(matchTime));
        for (int empty = 400; empty > 0; empty -= 2) {
            EXPECT_GE(settings.longestTime(empty), settings.thinkingTime(empty));
            EXPECT_LT(settings.longestTime(empty), settings.turnTime);
            settings.spend(settings.longestTime(empty) + milliseconds(1));
        }
        EXPECT_GT(settings.timeLeft, milliseconds(0));
    }
}

TEST_F(BrainTest, PondersInSilenceAndOnlyWhenAskedTo) {
    ask("START 15;TURN 7,7");
    brain.ponder({});  // Nothing could stop it, were it to think.

    ask("INFO pondering 1");
    messages.clear();
    std::stop_source stop;
    auto pondering = std::async(std::launch::async, [&] { brain.ponder(stop.get_token()); });
    EXPECT_EQ(pondering.wait_for(milliseconds(50)), std::future_status::timeout);
    stop.request_stop();
    pondering.get();
    EXPECT_EQ(answers + messages, "");
    EXPECT_THAT(ask("TURN 0,0"), matchesPattern("[0-9]+,[0-9]+"));

    ask("RESTART");
    brain.ponder({});
}

}  // namespace
}  // namespace gomoku::test
