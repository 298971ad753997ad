#include "core/rules/win.h"

#include <set>

#include <gtest/gtest.h>

#include "tests/support/positions.h"
#include "tests/support/property.h"

namespace gomoku::test {
namespace {

int countRowsFoundBothWays(const Rules& rules) {
    int found = 0;
    for (const Point first : rules.size.points()) {
        for (const Step step : lineSteps) {
            const Row row = Run{first, step, rules.winLength}.stones();
            if (!rules.size.contains(row.back())) continue;
            Board board(rules.size);
            for (const Point point : row) board.set(point, Colour::White);
            for (const Point point : row)
                EXPECT_EQ(winsThrough(board, point, rules), std::vector<Row>{row});
            EXPECT_EQ(winsOnBoard(board, Colour::White, rules), std::vector<Row>{row});
            board.set(row[1], Colour::Black);
            EXPECT_TRUE(winsOnBoard(board, Colour::White, rules).empty());
            ++found;
        }
    }
    return found;
}

TEST(Win, EveryPossibleRowIsFound) {
    for (const WinRule rule : winRules) EXPECT_EQ(countRowsFoundBothWays({.winRule = rule}), 572);
    EXPECT_EQ(countRowsFoundBothWays({.size = {14, 14}}), 480);
    EXPECT_EQ(countRowsFoundBothWays({.size = {7, 6}, .winLength = 4}), 69);
    EXPECT_EQ(countRowsFoundBothWays({.size = {3, 3}, .winLength = 3}), 8);
}

/// One letter for each win rule, in their order: W where the stone on e8 is part of a win.
std::string verdicts(const std::string& black, const std::string& white) {
    std::string letters;
    for (const WinRule rule : winRules) {
        letters +=
            winsThrough(boardWith(black, white), at("e8"), {.winRule = rule}).empty() ? '-' : 'W';
    }
    return letters;
}

TEST(Win, EachRuleJudgesLongAndShutRowsItsOwnWay) {
    EXPECT_EQ(verdicts("c8 d8 e8 f8 g8", "b8"), "WWWWW");
    EXPECT_EQ(verdicts("c8 d8 e8 f8 g8", "b8 h8"), "WWW--");
    EXPECT_EQ(verdicts("a8 b8 c8 d8 e8", "f8"), "WWWWW") << "the edge does not shut a five";
    EXPECT_EQ(verdicts("c8 d8 e8 f8 g8 h8", "b8 i8"), "W---W");
    EXPECT_EQ(verdicts("", "c8 d8 e8 f8 g8 h8"), "W-W-W");
}

RC_GTEST_PROP(Win, ScanFindsTheSameRowsAsLookingThroughEachStone, (std::uint64_t seed)) {
    engine::Random random(seed);
    const Rules rules{{random.between(3, 12), random.between(3, 12)},
                      random.between(3, 6),
                      winRules.at(random.between(0, 4))};
    Board board(rules.size);
    for (const Point point : rules.size.points()) {
        if (random.fraction() < 0.9)
            board.set(point, random.fraction() < 0.65 ? Colour::Black : Colour::White);
    }
    for (const Colour colour : colours) {
        std::set<Row> throughStones;
        for (const Point point : board.stonesOf(colour)) {
            for (const Row& row : winsThrough(board, point, rules)) throughStones.insert(row);
        }
        const std::vector<Row> scanned = winsOnBoard(board, colour, rules);
        RC_ASSERT(scanned.size() == throughStones.size());
        RC_ASSERT(std::set<Row>(scanned.begin(), scanned.end()) == throughStones);
    }
}

}  // namespace
}  // namespace gomoku::test
