#include <QFileInfo>
#include <QProcess>

#include <gtest/gtest.h>

#include "tests/support/scratch.h"

namespace gomoku::test {
namespace {

TEST(PipedInput, ArrivesByteForByte) {
    const Scratch scratch;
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
