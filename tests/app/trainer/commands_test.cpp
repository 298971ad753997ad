#include "app/trainer/commands.h"

#include <gmock/gmock.h>

#include "tests/support/scratch.h"

namespace gomoku::test {
namespace {

template <typename Value>
std::string causeOf(const trainer::Result<Value>& result) {
    return result ? "(it worked)" : result.error();
}

class TrainerCommands : public testing::Test {
protected:
    [[nodiscard]] trainer::Path path(const QString& name) const {
        return scratch.path(name).toStdU16String();
    }

    [[nodiscard]] trainer::Result<> play(const QString& shard) const {
        return trainer::selfPlay({.shard = path(shard), .games = 3, .nodes = 100, .lines = 1});
    }
    [[nodiscard]] trainer::Result<> branch(const QString& games, const QString& output) const {
        return trainer::addSideLines(
            {.games = path(games), .output = path(output), .linesPerGame = 4, .nodes = 100});
    }

    /// A copy that ends in the middle of a line, as a job that was killed leaves it.
    void cutShort(const QString& whole, const QString& copy) const {
        const std::string bytes = scratch.read(whole);
        scratch.write(copy, bytes.substr(0, bytes.find('\n', bytes.size() / 2) - 1));
    }

    Scratch scratch;
};

TEST_F(TrainerCommands, AResumedShardEqualsAnUninterruptedOne) {
    ASSERT_TRUE(play("games"));
    cutShort("games", "resumed games");
    ASSERT_TRUE(play("resumed games"));
    EXPECT_EQ(scratch.read("resumed games"), scratch.read("games"));

    ASSERT_TRUE(branch("games", "sides"));
    cutShort("sides", "resumed sides");
    ASSERT_TRUE(branch("games", "resumed sides"));
    EXPECT_EQ(scratch.read("resumed sides"), scratch.read("sides"));
    EXPECT_EQ(std::ranges::count(scratch.read("sides"), '\n'), 12);
}

TEST_F(TrainerCommands, SideLinesComeFromGamesAndGoIntoAnotherShard) {
    ASSERT_TRUE(play("games"));
    ASSERT_TRUE(branch("games", "sides"));
    const std::string games = scratch.read("games");

    const trainer::Result<> intoTheGames = branch("games", "games");
    ASSERT_FALSE(intoTheGames);
    EXPECT_THAT(intoTheGames.error(), testing::EndsWith("side lines need a shard of their own"));
    EXPECT_EQ(scratch.read("games"), games);

    const trainer::Result<> fromSideLines = branch("sides", "more");
    ASSERT_FALSE(fromSideLines);
    EXPECT_THAT(fromSideLines.error(), testing::EndsWith("holds side lines, not games"));
}

TEST_F(TrainerCommands, SideLinesResumeOnlyWithTheSameGamesAndSettings) {
    ASSERT_TRUE(play("games"));
    ASSERT_TRUE(
        trainer::selfPlay({.shard = path("other games"), .games = 2, .nodes = 100, .seed = 7}));
    ASSERT_TRUE(branch("other games", "other sides"));
    ASSERT_TRUE(branch("games", "sides"));
    for (const auto& [games, output] :
         {std::pair("games", "other sides"), {"games", "other games"}, {"other games", "sides"}}) {
        const std::string before = scratch.read(output);
        EXPECT_THAT(causeOf(branch(games, output)),
                    testing::EndsWith("begun with other games or settings"));
        EXPECT_EQ(scratch.read(output), before);
    }
}

TEST_F(TrainerCommands, NothingIsWrittenOverGamesOrOtherText) {
    ASSERT_TRUE(play("games"));
    ASSERT_TRUE(play("other games"));
    scratch.write("position", "(;GM[4]SZ[15]AB[gh][hh][ih]AW[hj][gg][jf]PL[B]XRATING[488];B[fh])");
    for (const char* name : {"./games", "other games", "position"}) {
        const std::string before = scratch.read(name);
        EXPECT_THAT(causeOf(trainer::fit({.shards = {path("games")}, .output = path(name)})),
                    testing::EndsWith("other than weights, which would be lost"));
        EXPECT_THAT(
            causeOf(trainer::minePuzzles({.shards = {path("games")}, .output = path(name)})),
            testing::EndsWith("exists, and what it holds would be lost"));
        EXPECT_FALSE(trainer::mineStarters({.output = path(name)}));
        EXPECT_EQ(scratch.read(name), before);
    }

    scratch.write("note", "one line without an end");
    EXPECT_THAT(causeOf(play("note")), testing::EndsWith("line 1: not a self-play game"));
    EXPECT_EQ(scratch.read("note"), "one line without an end");
}

TEST_F(TrainerCommands, EarlierWeightsAreReplaced) {
    ASSERT_TRUE(play("games"));
    const std::string weights = engine::Weights::builtIn().toBytes();
    scratch.write("weights", weights);
    ASSERT_TRUE(trainer::fit({.shards = {path("games")}, .output = path("weights")}));
    EXPECT_TRUE(scratch.read("weights") != weights);
}

TEST_F(TrainerCommands, AFileOfPuzzlesIsAddedToIfItIsKept) {
    ASSERT_TRUE(play("games"));
    scratch.write("puzzles", "(;GM[4]SZ[15]AB[gh][hh][ih]AW[hj][gg][jf]PL[B];B[fh])");
    ASSERT_TRUE(trainer::minePuzzles(
        {.shards = {path("games")}, .output = path("puzzles"), .kept = {path("./puzzles")}}));
    EXPECT_THAT(scratch.read("puzzles"), testing::HasSubstr("AB[gh][hh][ih]"));
    EXPECT_THAT(scratch.read("puzzles"), testing::HasSubstr("XRATING"));
}

TEST_F(TrainerCommands, AFileThatCannotBeUsedIsRefusedWithItsCause) {
    ASSERT_TRUE(play("games"));
    ASSERT_TRUE(branch("games", "sides"));
    scratch.write("cut", engine::Weights::builtIn().toBytes().substr(0, 1000));
    EXPECT_THAT(causeOf(trainer::loadWeights(path("cut").string())),
                testing::HasSubstr("cut short"));
    EXPECT_THAT(causeOf(trainer::loadWeights(path("games").string())),
                testing::EndsWith("not a weights file"));
    EXPECT_THAT(causeOf(trainer::readFile(path("."))), testing::EndsWith("is a folder"));
    EXPECT_THAT(causeOf(trainer::calibration({path("sides")})),
                testing::HasSubstr("only side lines"));
    EXPECT_THAT(
        causeOf(trainer::fit({.shards = {path("games")}, .output = path("nowhere/weights")})),
        testing::EndsWith("its folder does not exist"));
}

}  // namespace
}  // namespace gomoku::test
