#include <filesystem>
#include <sstream>

#include <QProcess>

#include <gmock/gmock.h>

#include "app/control/base/file_names.h"
#include "core/formats/catalogue.h"
#include "tests/support/scarcity.h"
#include "tests/support/terminal.h"

namespace gomoku::test {
namespace {

using RecordFilesTest = TerminalTest;

TEST_F(RecordFilesTest, ReviewingOneGameInPlaceKeepsTheOthersAsTheyWere) {
    const std::string before = "my games\r\n(;GM[4]5A[aa];B[hh])\r\n";
    const std::string after = "\r\n(;B[zz])(;GM[1] ;B[aa])";
    scratch.write("games.sgf", before + "(;GM[4];B[hh];W[hg];B[ig])" + after);
    EXPECT_EQ(call("review @games.sgf --game 2 --nodes 200 --rule renju --output @./games.sgf"), 0);
    EXPECT_THAT(scratch.read("games.sgf"),
                testing::AllOf(testing::StartsWith(before), testing::HasSubstr("XREVIEW"),
                               testing::EndsWith(after)));

    EXPECT_EQ(call("review @games.sgf --game 2 --nodes 200 --output @one.sgf.gz"), 0);
    EXPECT_TRUE(formats::Catalogue::read(scratch.read("one.sgf.gz")).value().isCompressed());
    EXPECT_EQ(readAll(scratch.read("one.sgf.gz")).size(), 1U);
}

TEST_F(RecordFilesTest, MergingJoinsTurnedLinesAndNamesWhatIsLeftOut) {
    scratch.write("a.txt", "h8 h9 i9 g7");
    scratch.write("b.sgf", "(;SZ[15];B[hh];W[ih]C[花月];B[ig];W[jf])(;SZ[15];B[zz])(;SZ[9];B[aa])");
    EXPECT_EQ(call("merge @all.lib @a.txt @missing.txt @b.sgf --json"), 1);
    EXPECT_EQ(out, "{\"nodes\":5,\"records\":2}\n");
    EXPECT_THAT(err, testing::AllOf(testing::HasSubstr("missing.txt"), testing::HasSubstr("game 2"),
                                    testing::HasSubstr("game 3: Its board is")));
    const Record library = readOne(scratch.read("all.lib"));
    EXPECT_EQ(library.tree.notes(library.tree.mainLine().at(2)).comment, "花月");

    scratch.write("c.txt", "h8 g7");
    EXPECT_EQ(call("merge @all.lib @all.lib @c.txt"), 0);
    EXPECT_EQ(readOne(scratch.read("all.lib")).tree.moveCount(), 6U);
}

TEST_F(RecordFilesTest, MergingOntoAnInputNeverLosesItsGames) {
    const std::string games = "(;B[hh])(;B[zz])";
    scratch.write("games.sgf", games);
    EXPECT_EQ(call("merge @games.sgf @games.sgf"), 1);
    EXPECT_EQ(call("merge @games.sgf @missing.sgf"), 1);
    EXPECT_EQ(call("merge @games.psq @games.sgf"), 2);
    EXPECT_EQ(scratch.read("games.sgf"), games);
}

TEST_F(RecordFilesTest, ABadGameIsNamedAndTheOthersAreProcessed) {
    const std::string games = "(;B[hh])\n(;B[zz])\n(;B[aa]C[a]b])";
    scratch.write("games.sgf", games);
    EXPECT_EQ(call("convert @games.sgf @good.sgf"), 1);
    EXPECT_THAT(err, testing::HasSubstr("game 2, line 2, column 5: “zz” is not on the board."));
    EXPECT_THAT(err, testing::HasSubstr("game 3, line 3, column 10: A closing bracket"));
    EXPECT_EQ(readAll(scratch.read("good.sgf")).size(), 2U);

    EXPECT_EQ(call("show @games.sgf --game 3 --json"), 0);
    EXPECT_THAT(out, testing::HasSubstr("a15"));
    EXPECT_EQ(call("show @games.sgf --game 2"), 1);
    EXPECT_EQ(call("convert @games.sgf @games.sgf"), 1);
    EXPECT_EQ(scratch.read("games.sgf"), games);
}

TEST_F(RecordFilesTest, TheFileEndingDecidesTheFormatAndLossesAreReported) {
    scratch.write("game", "(;RU[renju]PB[Ann];B[if]C[天元])");
    EXPECT_EQ(call("convert @game @x.LIB"), 0);
    EXPECT_EQ(err, "This format cannot hold: game information.\n");
    EXPECT_EQ(formats::readRecords(scratch.read("x.LIB")).value().format, formats::Format::RenLib);
    EXPECT_EQ(call("convert @x.LIB @x.sgf.gz"), 0);
    EXPECT_THAT(err, testing::HasSubstr("was read as GB18030"));
    EXPECT_THAT(scratch.read("x.sgf.gz"), testing::StartsWith("\x1F\x8B"));
    EXPECT_EQ(mainLineOf(readOne(scratch.read("x.sgf.gz"))), "i10");

    scratch.write("large", "(;SZ[19];B[jj])");
    EXPECT_EQ(call("convert @large @large.lib"), 1);
    EXPECT_EQ(scratch.read("large.lib"), "(missing)");
}

TEST_F(RecordFilesTest, WhatShowPrintsIsReadBackInEitherLanguage) {
    const std::string games =
        "(;RU[renju]PB[甲]PW[B "
        "b]RE[W+];B[hh];W[ig];B[];W[aa])(;SZ[7:6]RU[standard]XWIN[4]AB[aa]AW[bb]PL[W])(;RU[caro-"
        "long]AB[cc];"
        "W[dd])";
    scratch.write("games", games);
    for (const QString language : {"en", "zh_CN"}) {
        ASSERT_EQ(call("show @games --lang " + language), 0);
        scratch.write("shown", out);
        EXPECT_EQ(call("convert @shown @back.sgf"), 0);
        EXPECT_EQ(err, "");
        const std::vector<Record> back = readAll(scratch.read("back.sgf"));
        ASSERT_EQ(back.size(), 3U);
        EXPECT_EQ(formats::writeSgf(back[0]), formats::writeSgf(readAll(games)[0]));
        EXPECT_EQ(formats::writeSgf(back[1]), formats::writeSgf(readAll(games)[1]));
        EXPECT_EQ(back[2].rules.winRule, WinRule::CaroLong);
        EXPECT_EQ(mainLineOf(back[2]), "d12");
    }
}

TEST_F(RecordFilesTest, AnAssumedRuleIsReportedOnce) {
    scratch.write("games", "(;B[hh])(;B[aa])");
    EXPECT_EQ(call("judge @games"), 0);
    EXPECT_THAT(err, testing::HasSubstr("Freestyle is assumed"));
    EXPECT_EQ(std::ranges::count(err, '\n'), 1);
    EXPECT_EQ(call("judge @games --rule renju"), 0);
    EXPECT_EQ(err, "");
    EXPECT_EQ(call("show @games"), 0);
    EXPECT_THAT(out, testing::HasSubstr("Freestyle (assumed)"));
}

TEST_F(RecordFilesTest, MergingRecordsOfAnotherRuleIsPointedOut) {
    scratch.write("games", "(;RU[renju];B[hh])(;RU[standard];B[aa])(;RU[standard];B[ab])(;B[ac])");
    EXPECT_EQ(call("merge @all.sgf @games"), 0);
    EXPECT_EQ(
        err, "2 records of another rule, Standard, went into this library, whose rule is Renju.\n");
}

TEST_F(RecordFilesTest, LongCommandsShowProgressOnlyOnATerminal) {
    scratch.write("games", "(;RU[renju];B[hh])(;RU[renju];B[aa])");
    for (const char* command :
         {"convert @games @a.sgf", "merge @b.sgf @games", "review @games --nodes 200"}) {
        for (const bool isTerminal : {true, false}) {
            isWatched = isTerminal;
            EXPECT_EQ(call(command), 0);
            EXPECT_EQ(err.find("50%") != std::string::npos && err.ends_with('\r'), isTerminal)
                << command;
        }
    }
}

#ifdef Q_OS_LINUX
TEST_F(RecordFilesTest, AFileNameNeedNotBeUtf8) {
    const QString name = FileNames::fromBytes("\xB6\xD4\xBE\xD6");
    scratch.write("game", "h8 i10");
    ASSERT_EQ(call("convert @game @" + name + ".sgf"), 0);
    EXPECT_TRUE(std::filesystem::exists(scratch.path("").toStdString() + "/\xB6\xD4\xBE\xD6.sgf"));
    EXPECT_EQ(call("convert @" + name + ".sgf @back.txt"), 0);
    EXPECT_EQ(scratch.read("back.txt"), "h8 i10\n");
    EXPECT_EQ(call("show @" + name), 1);
    EXPECT_THAT(err, testing::HasSubstr(R"(\xB6\xD4\xBE\xD6 cannot be read)"));
    std::filesystem::remove(FileNames::native(scratch.path(name + ".sgf")));
}
#endif

TEST_F(RecordFilesTest, AFailedWriteToStandardOutputIsAnError) {
    scratch.write("game", "h8");
    std::ostream closed(nullptr);
    EXPECT_EQ(call("show @game", &closed), 1);
    EXPECT_EQ(err, "The output could not be written.\n");
}

/// Stands for any part of a command that finds no memory, or no thread.
template <typename Error>
class ThrowingOutput : public std::ostream, private std::streambuf {
public:
    explicit ThrowingOutput(const Error& error) : std::ostream(this), error_(error) {
        exceptions(badbit);
    }

private:
    int overflow(int /*letter*/) override { throw Error(error_); }

    Error error_;
};

TEST_F(RecordFilesTest, RunningOutOfMemoryOrThreadsIsAMessage) {
    scratch.write("game", "h8");
    ThrowingOutput noMemory{std::bad_alloc()};
    EXPECT_EQ(call("show @game", &noMemory), 1);
    EXPECT_THAT(err, testing::HasSubstr("not enough memory"));
    ThrowingOutput noThread{
        std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again))};
    EXPECT_EQ(call("show @game", &noThread), 1);
    EXPECT_THAT(err, testing::HasSubstr("no thread"));
}

#if defined(__GLIBC__)
TEST_F(RecordFilesTest, APictureDoesNotWaitForAThreadThatCannotStart) {
    scratch.write("game", "h8");
    const NoMoreThreads noThreads;
    EXPECT_EQ(call("convert @game @game.png"), 1);
    EXPECT_THAT(err, testing::HasSubstr("no thread"));
}
#endif

TEST_F(RecordFilesTest, BinaryInputArrivesUnchangedThroughAPipe) {
    QProcess program;
    program.start(GOMOKU_CLI, {"convert", "-", scratch.path("game.sgf")});
    // In a RenLib file, these moves are the bytes that end a text and a line on Windows.
    program.write(
        QByteArray::fromHex("ff52656e4c6962ff0300ffffffffffffffffffff"
                            "1a000d000a40"));
    program.closeWriteChannel();
    ASSERT_TRUE(program.waitForFinished(-1));
    ASSERT_EQ(program.exitCode(), 0) << program.readAllStandardError().toStdString();
    EXPECT_EQ(mainLineOf(readOne(scratch.read("game.sgf"))), "j14 m15 j15");
}

}  // namespace
}  // namespace gomoku::test
