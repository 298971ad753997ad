#include <fstream>
#include <set>

#include <gtest/gtest.h>

#include "core/coach/judge.h"
#include "core/formats/write.h"
#include "core/training/puzzle_mine.h"
#include "core/training/self_play.h"
#include "tests/support/reading.h"

namespace gomoku::test {
namespace {

using namespace coach;

constexpr std::chrono::seconds ample{20};

std::vector<Puzzle> builtIn(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(GOMOKU_SOURCE_DIR "/resources/puzzles/" + name + ".sgf").rdbuf();
    std::vector<Puzzle> puzzles;
    for (const Record& record : readAll(bytes.str())) puzzles.push_back(Puzzle::of(record).value());
    return puzzles;
}

TEST(Puzzles, AreManyAllDifferentAndOfEveryDifficulty) {
    std::set<std::string> keys;
    std::size_t count = 0;
    for (const char* name : {"freestyle", "renju"}) {
        std::set<int> difficulties;
        for (const Puzzle& puzzle : builtIn(name)) {
            keys.insert(puzzle.key());
            difficulties.insert(puzzle.difficulty);
            ++count;
        }
        EXPECT_EQ(difficulties, (std::set{1, 2, 3, 4, 5})) << name;
    }
    EXPECT_GE(count, 300U);
    EXPECT_EQ(keys.size(), count);
}

TEST(Puzzles, ASampleIsProvedAgainAndCanBePlayedToFive) {
    engine::Random random(1);
    for (const char* name : {"lessons", "freestyle", "renju"}) {
        std::vector<Puzzle> puzzles = builtIn(name);
        random.shuffle(puzzles);
        puzzles.resize(std::min<std::size_t>(puzzles.size(), 20));
        for (const Puzzle& puzzle : puzzles)
            EXPECT_TRUE(training::isSound(puzzle)) << formats::writeSgf(puzzle.toRecord());

        Position position = puzzles.front().position;
        while (true) {
            require(position.play(position.actionAt(
                engine::Solver().solve(position, engine::SolveMode::Vct, ample).line.at(0))));
            if (position.isOver()) break;
            const Assessment defence = Judge().assess(position);
            ASSERT_TRUE(defence.isLost());
            require(position.play(position.actionAt(defence.best().value())));
        }
        EXPECT_EQ(position.outcome()->winner, puzzles.front().position.turn());
    }
}

TEST(Puzzle, IsUnsoundIfItsSolutionDoesNotWin) {
    const Position position({}, boardWith("g8 h8 i8", "c3 d3 e3"), Colour::Black);
    EXPECT_TRUE(training::isSound({position, points("f8")}));
    EXPECT_FALSE(training::isSound({position, points("h9")}));
}

TEST(Puzzle, HasOneKeyHoweverItIsTurnedAndKeepsIt) {
    const auto key = [](const char* black, const char* white) {
        return Puzzle{Position({}, boardWith(black, white), Colour::Black)}.key();
    };
    EXPECT_EQ(key("a1 b3", "c1"), key("o15 m14", "o13"));
    EXPECT_NE(key("a1 b3", "c1"), key("a1 c1", "b3"));
    EXPECT_EQ(key("a1 b3", "c1"), "4285042294341726383")
        << "users' progress is stored by these keys";
}

TEST(Puzzle, ComesFromSetUpStonesOrFromWhereMovesEnd) {
    const Puzzle setUp =
        Puzzle::of(readOne("(;GM[4]SZ[15]AB[hh][ih]AW[aa]PL[W];W[bb];B[jh])")).value();
    EXPECT_EQ(setUp.position.turn(), Colour::White);
    EXPECT_EQ(setUp.solution, points("b14 j8"));
    EXPECT_EQ(Puzzle::of(readOne("h8 h9 h10"))->position.board().stoneCount(), 3);
    EXPECT_FALSE(Puzzle::of(readOne("a1 b1 a2 b2 a3 b3 a4 b4 a5")));
}

TEST(PuzzleMine, FindsSoundPuzzlesInSelfPlay) {
    training::PuzzleMine mine(WinRule::Freestyle, 2);
    for (std::uint64_t seed = 0; seed < 12; ++seed)
        mine.addGame(training::playSelf({}, engine::Weights::builtIn(), 300, seed));
    EXPECT_FALSE(mine.puzzles().empty());
    for (const Puzzle& puzzle : mine.puzzles()) EXPECT_TRUE(training::isSound(puzzle));
}

}  // namespace
}  // namespace gomoku::test
