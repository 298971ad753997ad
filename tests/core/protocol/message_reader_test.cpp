#include "core/protocol/message_reader.h"

#include <gtest/gtest.h>

#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using protocol::MessageReader;

engine::SearchResult analysisIn(const std::vector<std::string>& messages) {
    MessageReader reader(boardWith(""));
    for (const std::string& message : messages) reader.read("MESSAGE " + message);
    return reader.result();
}

TEST(MessageReader, ReadsSeveralLinesAndTheSummary) {
    const engine::SearchResult result = analysisIn(
        {"Depth 11-20 | Eval 135 | Time 210ms | H8 I9 G7", "(2) -97 | 11-18 | I7 H7 Pass A1",
         "Speed 900K | Depth 12-20 | Eval +M7 | Node 190K | Time 210ms"});
    ASSERT_EQ(result.lines.size(), 2U);
    EXPECT_EQ(result.lines[0].moves, points("h8 i7 g9"));
    EXPECT_EQ(result.lines[0].score, engine::winIn(7));
    EXPECT_EQ(result.lines[1].moves, points("i9 h9"));
    EXPECT_EQ(result.lines[1].score, -97);
    EXPECT_EQ(result.depth, 12);
    EXPECT_EQ(result.nodes, 190'000U);
}

TEST(MessageReader, ReadsEachStyle) {
    const std::vector<std::vector<std::string>> styles{
        {"depth 12-20 ev 87 n 190K n/ms 900 tm 210 pv O1 I9"},
        {"depth 12-20 multipv 1 ev +87 n 2M pv o1 i9"},
        {"Speed 900K | Depth 12-20 | Eval 87 | Node 190K | Time 210ms", "Bestline O1 I9"},
        {"(1) 87 (W 60.00, D 1.00, S 0.10) | V 12K | SD 5 | O1 I9"},
        {"depth 1-26 ev 60.0 winrate 20.7 pv Oo0 Xi8"},
        {"(1) depth 9 ev 87 n 5 tm 1 pv 14,0 8,8"}};
    for (const std::vector<std::string>& style : styles) {
        const engine::SearchResult result = analysisIn(style);
        ASSERT_EQ(result.lines.size(), 1U) << style.front();
        EXPECT_EQ(result.lines[0].moves, points("o15 i7")) << style.front();
        EXPECT_EQ(result.lines[0].score, 87) << style.front();
    }
    EXPECT_EQ(analysisIn({"depth 9 ev L6 pv Xa0"}).lines.at(0).score, engine::lossIn(6));
    EXPECT_TRUE(engine::isLoss(analysisIn({"Depth 2-3 | Eval -M* | A1"}).lines.at(0).score));
}

TEST(MessageReader, IgnoresLinesThatAreNotAnalysis) {
    for (const char* text :
         {"", "Load config from | A1", "OptiTime 90ms | MaxTime 100ms", "REALTIME BEST 7,7",
          "[Pondering] Depth 3-4 | Eval 5 | Time 1ms | H8", "depth: 3-7 best:[5,11] val=-22",
          "(7) 12 | 3-4 | H8", "Depth 3 | Eval 5 | Z99", "() |", "ev WHAT pv H8"}) {
        EXPECT_TRUE(analysisIn({text}).lines.empty()) << text;
    }
}

TEST(MessageReader, LearnsWhatTheLettersMeanAndRemembersIt) {
    const std::string message = "MESSAGE Depth 3-4 | Eval 5 | Time 1ms | I10 C2";
    MessageReader reader(boardWith("h8"));
    reader.read(message);
    EXPECT_TRUE(reader.isUnsure());
    reader.learnFrom(at("a1"));
    EXPECT_TRUE(reader.isUnsure()) << "a move that is not the line's shows nothing";
    reader.learnFrom(at("i10"));
    reader.beginSearch(boardWith("g7"));
    reader.read(message);
    EXPECT_FALSE(reader.isUnsure());
    EXPECT_EQ(reader.result().lines.at(0).moves, points("i10 c2"));
}

TEST(MessageReader, NoLineRunsOverStones) {
    MessageReader reader(boardWith("c14"));
    reader.read("MESSAGE Depth 3-4 | Eval 5 | Time 1ms | I10 C2");
    EXPECT_EQ(reader.result().lines.at(0).moves, points("i10 c2"));
}

TEST(MessageReader, AScoreAloneGoesWithTheMovePlayed) {
    MessageReader reader(boardWith("h8"));
    reader.read("MESSAGE Speed 0 | Depth 1-0 | Eval +M1 | Node 0 | Time 0ms");
    reader.learnFrom(at("i10"));
    EXPECT_EQ(reader.result().bestMove(), at("i10"));
    EXPECT_EQ(reader.result().lines.at(0).score, engine::winIn(1));
}

}  // namespace
}  // namespace gomoku::test
