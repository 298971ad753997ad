#include "core/engine/search_board.h"

#include <set>

#include <gtest/gtest.h>

#include "core/engine/tactics.h"
#include "tests/support/positions.h"
#include "tests/support/property.h"

namespace gomoku::test {
namespace {

using namespace engine;

Threat threatAtCentre(const std::string& black, const std::string& white,
                      WinRule rule = WinRule::Freestyle) {
    return SearchBoard(Position({.winRule = rule}, boardWith(black, white), Colour::Black))
        .threat(toCell(at("h8")), Colour::Black);
}

TEST(SearchBoard, NamesWhatAStoneWouldMake) {
    EXPECT_EQ(threatAtCentre("e8 g8", ""), Threat::Three);
    EXPECT_EQ(threatAtCentre("f8 g8", "e8"), Threat::Prepare);
    EXPECT_EQ(threatAtCentre("f8 g8 h9 h10", ""), Threat::DoubleThree);
    EXPECT_EQ(threatAtCentre("e8 f8 g8", "d8"), Threat::Four);
    EXPECT_EQ(threatAtCentre("e8 f8 g8 h9 h10", "d8"), Threat::FourThree);
    EXPECT_EQ(threatAtCentre("e8 g8 i8 k8", ""), Threat::OpenFour);
    EXPECT_EQ(threatAtCentre("e8 g8 i8 k8", "", WinRule::Renju), Threat::Foul);
    EXPECT_EQ(threatAtCentre("e8 f8 g8", "j8"), Threat::OpenFour);
    EXPECT_EQ(threatAtCentre("e8 f8 g8", "j8", WinRule::Caro), Threat::Four)
        << "a stone on d8 would shut it";
}

TEST(LineKinds, EveryPatternHasAKind) {
    std::set<int> patterns;
    for (const auto& line : LineKinds::of(WinRule::Renju).descriptions())
        patterns.insert(line.pattern[Colour::White]);
    EXPECT_EQ(std::ssize(patterns), patternCount);
}

bool winsAt(const Position& position, Point point, Colour colour) {
    Board board = position.board();
    board.set(point, colour);
    return !winsThrough(board, point, position.rules()).empty();
}

void assertAgrees(const SearchBoard& board, const Position& position) {
    const SearchBoard fresh(position);
    RC_ASSERT(board.hash() == fresh.hash());
    for (const Colour colour : colours) {
        for (int threat = 1; threat < threatCount; ++threat) {
            RC_ASSERT(board.cellsWith(colour, static_cast<Threat>(threat)) ==
                      fresh.cellsWith(colour, static_cast<Threat>(threat)));
            RC_ASSERT(board.count(colour, static_cast<Threat>(threat)) ==
                      fresh.count(colour, static_cast<Threat>(threat)));
        }
        for (const Cell cell : board.emptyCells()) {
            for (int direction = 0; direction < directionCount; ++direction) {
                RC_ASSERT(board.shape(cell, colour, direction) ==
                          ShapeTable::of(position.rules().winRule)
                              .shape(board.window(cell, direction), colour));
            }
            RC_ASSERT((board.threat(cell, colour) == Threat::Five) ==
                      winsAt(position, toPoint(cell), colour));
            const bool isFoul =
                position.rules().hasFouls(colour) && foulAt(position.board(), toPoint(cell));
            RC_ASSERT(board.isLegal(cell, colour) == !isFoul);
        }
    }
}

RC_GTEST_PROP(SearchBoard, StaysEqualToPositionThroughMovesAndUndos, (std::uint64_t seed)) {
    Random random(seed);
    const int longest = random.between(0, 5) == 0 ? maxSide : 9;
    const Rules rules{{random.between(5, longest), random.between(5, longest)},
                      5,
                      winRules.at(random.between(0, 4))};
    std::vector<Position> past{randomPosition(rules, rules.size.area() / 3, random)};
    SearchBoard board(past.back());
    for (int step = 0; step < 25; ++step) {
        Position next = past.back();
        const Point point = rules.size.points().at(random.next() % rules.size.area());
        if (past.size() > 1 && random.between(0, 3) == 0) {
            past.pop_back();
            board.undo();
        } else if (next.play(Action::place(next.turn(), point)) && !next.isOver()) {
            past.push_back(next);
            board.play(toCell(point));
        }
        assertAgrees(board, past.back());
    }
}

RC_GTEST_PROP(SearchBoard, FindsTheSameFoulsAmongManyBlackStones, (std::uint64_t seed)) {
    Random random(seed);
    for (int round = 0; round < 10; ++round) {
        Board stones({11, 11});
        for (const Point point : stones.size().points()) {
            if (random.fraction() < 0.3)
                stones.set(point, random.fraction() < 0.9 ? Colour::Black : Colour::White);
        }
        const SearchBoard board(
            Position({.size = stones.size(), .winRule = WinRule::Renju}, stones, Colour::Black));
        for (const Cell cell : board.emptyCells())
            RC_ASSERT(board.isLegal(cell, Colour::Black) == !foulAt(stones, toPoint(cell)));
    }
}

TEST(Blocks, InCaroAFiveCanAlsoBeShutAtItsFarEnd) {
    const SearchBoard board(
        Position({.winRule = WinRule::Caro}, boardWith("d8 e8 f8 g8", "c8"), Colour::White));
    const Blocks blocks(board);
    EXPECT_EQ(std::vector(blocks.begin(), blocks.end()),
              (std::vector{toCell(at("h8")), toCell(at("i8"))}));
}

}  // namespace
}  // namespace gomoku::test
