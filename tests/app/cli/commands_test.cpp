#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>

#include <gmock/gmock.h>

#include "app/cli/command_line.h"
#include "tests/support/mock_engine.h"

namespace gomoku::test {
namespace {

using testing::HasSubstr;

struct Finished {
    int status = 0;
    std::string out;
    std::string err;

    [[nodiscard]] QJsonValue operator[](const QString& key) const {
        return QJsonDocument::fromJson(QByteArray::fromStdString(out))[key];
    }
};

Finished run(const QStringList& arguments, const std::string& typed = {}) {
    std::istringstream in(typed);
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::runCommandLine(QStringList{"gomoku-cli"} + arguments, {in, out, err});
    return {status, out.str(), err.str()};
}

class CommandsTest : public testing::Test {
protected:
    Finished runOn(const std::string& input, const QString& words) const {
        return run(words.split(' ') << scratch.write("输入 file", input));
    }

    /// A match of level 1 against a mock engine with this script. One with none never moves.
    Finished matchAgainst(const std::string& answers) const {
        const QString engine = mockEngine(scratch, answers).path;
        return run({"match", "1", engine, "--games", "2", "--time", "1", "--tolerance",
                    answers.empty() ? "1" : "60000", "--json"});
    }

    Scratch scratch;
};

TEST_F(CommandsTest, ReviewGradesEachMoveAndWritesItBesideTheComments) {
    const QString input = scratch.write(
        "game.sgf",
        "(;GM[4]SZ[15];B[hh];W[cm];B[hf];W[dm];B[kh];W[em];B[aa]C[oops];W[fm];B[gm];W[bm])");
    const Finished done =
        run({"review", input, "--json", "--nodes", "5000", "--output", scratch.path("out.sgf")});
    EXPECT_EQ(done["turning_point"], 7);
    EXPECT_EQ(done["moves"][6]["point"], "a15");
    EXPECT_EQ(done["moves"][6]["grade"], "blunder");
    EXPECT_EQ(done["moves"][6]["chance"], 0);
    EXPECT_EQ(done["moves"][6]["reason"], "ignored-three");
    EXPECT_EQ(done["moves"][6]["stones"].toArray(), (QJsonArray{"c3", "d3", "e3"}));
    EXPECT_EQ(done["moves"][6]["line"].toArray().size(), 3);
    EXPECT_TRUE(done["moves"][8]["grade"].isNull());
    EXPECT_TRUE(done["moves"][8]["reason"].isNull());
    EXPECT_THAT(scratch.read("out.sgf"),
                testing::AllOf(HasSubstr("B[aa]C[oops]XREVIEW["),
                               HasSubstr("A15?? White had an open three")));
    EXPECT_EQ(runOn("h8 h9", "review --win 4").status, 1);
}

TEST_F(CommandsTest, PlayPromptsForEachStepOfAnOpeningRule) {
    const Finished done =
        run({"play", "--opening", "soosyrv-8", "--rule", "renju"},
            "h8\na1\nh9\nh6\nswap\nh10\n9\n2\nblack\ng7\ni7\ng8\ng8\ndraw\naccept\n");
    for (const char* text :
         {"within the central 3×3", "Second player: takes Black.", "declares 2 offers",
          "I7 is the same as G7", "Offered: G7 G8", "Move 5, Black: G8", "agreed to a draw"}) {
        EXPECT_THAT(done.out, HasSubstr(text));
    }
    EXPECT_EQ(run({"play", "--opening", "sakata"}).status, 2);
    EXPECT_EQ(run({"play", "--opening", "pro", "--size", "7"}).status, 2);
}

TEST_F(CommandsTest, AMatchUnderSwap2NamesThePlayersByTheirFinalColours) {
    const Finished done =
        run({"match", GOMOKU_PBRAIN, "1", "--opening", "swap2", "--games", "2", "--time", "20",
             "--tolerance", "60000", "--json", "--output", scratch.path("games.sgf")});
    EXPECT_EQ(done["wins"], 2);
    for (const Record& record : readAll(scratch.read("games.sgf"))) {
        EXPECT_EQ(record.rules.opening, OpeningRule::Swap2);
        EXPECT_EQ(record.info.players[record.info.result.value().winner.value()],
                  "gomoku (engine)");
    }
}

TEST(TerminalGame, PromptsAgainAfterBadInputAndEndsWithTheGame) {
    const Finished game =
        run({"play"}, "h8\nH8\nz99\nhello\n1 1\nundo\n1,2\nｉ８\nc1\nj8\nd1\nk8\ne1\nl8\nf1\n");
    EXPECT_EQ(game.status, 0);
    for (const char* part :
         {"H8 already has a stone.", "not on the board", "“hello” is not a point",
          "Move 2, White: B1", " 8 . . . . . . . X X X X(X). . . 8",
          "Black wins. 5 in a row, from H8 to L8."}) {
        EXPECT_THAT(game.out, HasSubstr(part));
    }
}

TEST(TerminalGame, EndsCleanlyAtTheEndOfInputInEitherLanguage) {
    // The computer's reply varies, so it is replaced before the hint is asked for.
    const Finished game =
        run({"play", "--lang", "zh_CN", "--white", "3"}, "h8\nwhite human\n悔棋\ng9\n提示\n悔棋");
    EXPECT_EQ(game.status, 0);
    for (const char* part : {"第 2 手，白方", "提示：下在", "轮到白方"})
        EXPECT_THAT(game.out, HasSubstr(part));
}

TEST(TerminalGame, TheComputerCanPlayItself) {
    EXPECT_THAT(run({"play", "--black", "1", "--white", "2", "--size", "5"}).out,
                HasSubstr("Move 9"));
}

TEST_F(CommandsTest, JudgeNamesTheWinnerByTheStones) {
    EXPECT_EQ(runOn("h8 a1 i8 a2 j8 a3 k8 a4 l8", "judge --json").out,
              R"({"move":9,"reason":"line","winner":"black"})"
              "\n");
    EXPECT_EQ(runOn("(;RE[B+R];B[hh];XRESIGN[W])", "judge --json")["reason"], "unfinished");
    EXPECT_EQ(runOn("f8 a1 g8 c1 h9 e1 h10 g1 h8", "judge --json --rule renju")["reason"],
              "double-three");
    EXPECT_EQ(runOn("h8 h9 h10 pass pass", "judge --json --rule renju")["reason"], "passes");
    EXPECT_EQ(runOn("h8\nh8 h9", "judge --lines").out,
              "Unfinished after 1 move.\nUnfinished after 2 moves.\n");
}

TEST_F(CommandsTest, BadInputIsStatusOneAndWrongUsageTwo) {
    const Finished occupied = runOn("h8\nh8 h9 h8", "judge --lines");
    EXPECT_EQ(occupied.status, 1);
    EXPECT_THAT(occupied.err, HasSubstr("输入 file, game 2: Move 3 (H8) is on an occupied point."));
    EXPECT_THAT(run({"show", scratch.path("missing")}).err, HasSubstr("no such file"));
    EXPECT_EQ(runOn("h8", "solve --win 4").status, 1);
    for (const char* words : {"judge --rule go", "judge --size 23", "judge --rule renju --win 4",
                              "solve --mode x", "dance"}) {
        EXPECT_EQ(runOn("h8", words).status, 2) << words;
    }
    EXPECT_EQ(run({"play", "--win", "4", "--white", "2"}).status, 2);
}

TEST_F(CommandsTest, AMistypedOrMissingCommandIsNamed) {
    for (const auto& [word, message] :
         {std::pair("jugde", "jugde"), {"--lang=en", "A command is needed."}}) {
        testing::internal::CaptureStderr();
        EXPECT_EQ(run({word}).status, 2);
        EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr(message));
    }
}

TEST_F(CommandsTest, ForbiddenShowAndSolvePrintTheirJsonKeys) {
    EXPECT_EQ(runOn("black=g8,i8,h7,h9 white=", "forbidden --json").out,
              R"({"forbidden":{"h8":"double-three"}})"
              "\n");
    const Finished shown = runOn("(;SZ[7:6]PB[甲]RE[0];B[aa](;W[])(;W[bb]))", "show --json");
    EXPECT_EQ(shown["moves"], QJsonArray({"a6", "pass"}));
    EXPECT_EQ(QJsonArray({shown["columns"], shown["rows"], shown["nodes"], shown["black"],
                          shown["result"]}),
              QJsonArray({7, 6, 3, "甲", "draw"}));
    const Finished solved =
        runOn("black=e8,f8,g8,h9,h10 white=d8 turn=black", "solve --mode vcf --json");
    EXPECT_EQ(solved["result"], "win");
    EXPECT_EQ(solved["line"], QJsonArray({"h8", "i8", "h7"}));
    EXPECT_EQ(runOn("h8 a1 h9 a2 h10 a3 h11 a4 h12", "solve").out,
              "Black wins. 5 in a row, from H8 to H12.\n");
}

TEST_F(CommandsTest, ShowKeepsControlCharactersFromTheTerminal) {
    EXPECT_THAT(runOn("(;PB[a\x1B[2Jb])", "show").out, HasSubstr("Black: a [2Jb"));
}

TEST_F(CommandsTest, ConvertSaysWhatItDropsAndKeepsTheTargetOnFailure) {
    const QString input = scratch.write("in.sgf", "(;;B[hh]C[note];W[aa])");
    EXPECT_THAT(run({"convert", input, scratch.path("out.txt")}).err,
                HasSubstr("cannot hold: comments"));
    EXPECT_EQ(run({"convert", scratch.write("bad.sgf", "(;B["), scratch.path("out.txt")}).status,
              1);
    EXPECT_EQ(scratch.read("out.txt"), "h8 a15\n");
    EXPECT_EQ(run({"convert", input, scratch.path("out.doc")}).status, 2);
    ASSERT_EQ(run({"convert", input, scratch.path("out.PNG")}).status, 0);
    EXPECT_EQ(QImage(scratch.path("out.PNG")).size(), QSize(1000, 1000));
}

TEST_F(CommandsTest, APdfHasAPageToAGameOrASheetOfPuzzlesWithTheirAnswers) {
    const auto pagesOf = [&](const std::string& games) {
        EXPECT_EQ(
            run({"convert", scratch.write("games.sgf", games), scratch.path("out.pdf")}).status, 0);
        return QByteArray::fromStdString(scratch.read("out.pdf")).count("/Type /Page\n");
    };
    const std::string game = "(;GM[4]SZ[15];B[hh];W[hg])";
    EXPECT_EQ(pagesOf(game + game + game), 3);
    const std::string puzzle = "(;GM[4]SZ[15]AB[fh][gh][hh]AW[aa]PL[B])";
    EXPECT_EQ(pagesOf(puzzle + puzzle + puzzle), 2);
}

TEST_F(CommandsTest, AMatchWithARealEngineIsPlayedAndSaved) {
    const Finished match =
        run({"match", GOMOKU_PBRAIN, "1", "--games", "2", "--time", "20", "--tolerance", "60000",
             "--rule", "renju", "--parallel", "2", "--openings",
             scratch.write("openings", "h8i9\n"), "--output", scratch.path("games.sgf"), "--json"});
    EXPECT_EQ(match["wins"], 2);
    EXPECT_EQ(match["faults"], QJsonArray({0, 0}));
    const std::vector<Record> games = readAll(scratch.read("games.sgf"));
    ASSERT_EQ(games.size(), 2U);
    EXPECT_THAT(mainLineOf(games[1]), testing::StartsWith("h8 i9 "));
}

TEST_F(CommandsTest, AnEngineIsToldItsThreadsOnlyWhenTheyAreGiven) {
    const QString engine = mockEngine(scratch, "INFO thread_num: say ERROR $line\nDONE: exit").path;
    EXPECT_THAT(run({"match", "1", engine, "--games", "1"}).err,
                testing::Not(HasSubstr("thread_num")));
    EXPECT_THAT(run({"match", "1", engine, "--games", "1", "--threads", "3"}).err,
                HasSubstr("thread_num 3"));
    EXPECT_THAT(
        run({"match", "1", engine, "--games", "1", "--threads", "3", "--threads-b", "2"}).err,
        HasSubstr("thread_num 2"));
}

TEST_F(CommandsTest, TwoEnginesOfOneNameAreToldApart) {
    const QString engine = mockEngine(scratch, "DONE: exit").path;
    EXPECT_THAT(run({"match", engine, engine, "--games", "1"}).out,
                HasSubstr("mock engine A against mock engine B"));
}

TEST_F(CommandsTest, AFaultyEngineLosesAndTheMatchGoesOn) {
    EXPECT_THAT(matchAgainst("DONE: exit").err, HasSubstr("stopped running"));
    EXPECT_THAT(matchAgainst("START: say ERROR no thanks").err,
                HasSubstr("refused to play: ERROR no thanks"));
    const Finished offBoard = matchAgainst("DONE: say junk; say MESSAGE 1,1; say 99,99");
    EXPECT_THAT(offBoard.err, HasSubstr("illegal move"));
    EXPECT_EQ(offBoard["wins"], 2);
    EXPECT_EQ(matchAgainst("")["time_forfeits"], QJsonArray({0, 2}));
    EXPECT_EQ(run({"match", "1", "9"}).status, 1);
}

}  // namespace
}  // namespace gomoku::test
