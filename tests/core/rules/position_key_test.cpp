#include "core/rules/position_key.h"

#include <set>

#include <gmock/gmock.h>

#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

Board imageOf(const Board& board, Symmetry symmetry) {
    Board image(symmetry.apply(board.size()));
    for (const Point point : board.size().points()) {
        image.set(symmetry.apply(point, board.size()), board.at(point));
    }
    return image;
}

TEST(PositionKey, IsTheSameUnderEverySymmetryAndKnowsWhich) {
    engine::Random random(1);
    for (const Size size : {Size{15, 15}, Size{20, 20}, Size{7, 6}}) {
        const Position position = randomPosition({.size = size}, 9, random);
        const PositionKey key(position);
        const Point point{1, 2};
        for (const Symmetry symmetry : symmetries) {
            const PositionKey image(imageOf(position.board(), symmetry), position.turn());
            EXPECT_EQ(image.value(), key.value());
            EXPECT_EQ(key.symmetryTo(image), symmetry);
            EXPECT_EQ(image.canonical(symmetry.apply(point, size)), key.canonical(point));
        }
        EXPECT_EQ(key.canonical(point), key.toCanonical().apply(point, size));
    }
}

TEST(PositionKey, FollowsMovesInAnyOrder) {
    PositionKey key;
    for (const Point point : points("j10 h9 h8 g7")) {
        key.toggle(point, key.turn());
        key.setTurn(opponent(key.turn()));
    }
    EXPECT_EQ(key.value(), PositionKey(after("h8 g7 j10 h9")).value());

    key.toggle(at("g7"), Colour::White);
    key.setTurn(Colour::White);
    EXPECT_EQ(key.value(), PositionKey(after("h8 h9 j10")).value());
}

TEST(PositionKey, TellsColoursTurnsAndSizesApart) {
    const PositionKey key(boardWith("h8", "h9"), Colour::Black);
    for (const PositionKey& other : {PositionKey(boardWith("h8", "h9"), Colour::White),
                                     PositionKey(boardWith("h9", "h8"), Colour::Black),
                                     PositionKey(boardWith("h8", "h9", {19, 19}), Colour::Black)}) {
        EXPECT_NE(key.value(), other.value());
        EXPECT_EQ(key.symmetryTo(other), std::nullopt);
    }
    EXPECT_NE(PositionKey(Size{15, 15}).value(), PositionKey(Size{20, 20}).value());
}

TEST(PositionKey, JoinsPointsThatAreAlike) {
    const PositionKey empty;
    std::set<Point> firstMoves;
    for (const Point point : Size{}.points()) firstMoves.insert(empty.canonical(point));
    EXPECT_EQ(firstMoves.size(), 36U);

    const PositionKey direct(after("h8 h9"));
    EXPECT_THAT(direct.ownSymmetries(), testing::ElementsAre(Symmetry{}, Symmetry{true, 0}));
    EXPECT_EQ(direct.canonical(at("g9")), direct.canonical(at("i9")));
    EXPECT_NE(direct.canonical(at("g9")), direct.canonical(at("g7")));
}

TEST(PositionKey, CombinesSymmetries) {
    const Size size{7, 6};
    const Point point{1, 2};
    for (const Symmetry first : symmetries) {
        for (const Symmetry second : symmetries) {
            EXPECT_EQ(combined(first, second).apply(point, size),
                      second.apply(first.apply(point, size), first.apply(size)));
        }
    }
}

}  // namespace
}  // namespace gomoku::test
