#include "core/engine/foul_traps.h"

#include <gtest/gtest.h>

#include "core/engine/engine.h"
#include "core/engine/solver.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using namespace engine;

SearchBoard whiteToMove(const std::string& black, const std::string& white,
                        const Rules& rules = renju) {
    return SearchBoard(Position(rules, boardWith(black, white), Colour::White));
}

TEST(FoulTraps, AThreeAimsAtAFoulOnItsLine) {
    const SearchBoard board = whiteToMove("f8 g8 h9 h10", "j6 k5 c3 d3");
    EXPECT_TRUE(hasFoulToAimAt(board));
    CellSet expected;
    for (const char* point : {"i7", "l4"}) expected.add(toCell(at(point)));
    EXPECT_TRUE(threesAimedAtFouls(board) == expected);
    EXPECT_FALSE(hasFoulToAimAt(whiteToMove("f8 g8 h9 h10", "j6 k5", {})));
}

TEST(FoulTraps, AFourCanForceTheStoneThatMakesAFoul) {
    const std::string black = "f8 g8 h9 m10";
    const std::string white = "j6 k5 j10 k10 l10";
    EXPECT_EQ(blockThatMakesFoul(whiteToMove(black, white)), toCell(at("h10")));
    EXPECT_EQ(blockThatMakesFoul(whiteToMove(black, white, {})), noCell);
    EXPECT_EQ(blockThatMakesFoul(whiteToMove(black, "j10 k10 l10")), noCell)
        << "White has no line through that foul";
}

TEST(FoulTraps, AShortSearchFindsThoseThatTheNetworkMisses) {
    for (const char* moves : {"h8 i9 j7 j8 k7 i7 i8", "h8 g7 h6 j5 e4 h7 i7 g5 i6",
                              "h8 g7 f8 i7 h9 h7 f7 f9 i6 g6 g5", "f10 e8 g7 d7 c8 e7 e9"}) {
        const Position position = after(moves, renju);
        EXPECT_TRUE(isWin(Engine().search(position, {.nodes = 5000}).lines.front().score)) << moves;
        SearchBoard board(position);
        EXPECT_TRUE(Solver().findVct(board, Colour::White, Budget::ofNodes(100'000)).isWin());
    }
}

}  // namespace
}  // namespace gomoku::test
