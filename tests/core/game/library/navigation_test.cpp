#include "core/game/navigation.h"

#include <gmock/gmock.h>

#include "tests/core/game/library/tree_text.h"

namespace gomoku::test {
namespace {

class Navigation : public testing::Test {
protected:
    [[nodiscard]] NodeId node(const std::vector<int>& route) const {
        return gameOn(record, route).cursor();
    }

    Record record = readOne("(;;B[hh](;W[hg]TR[aa];B[ig])(;W[ig];B[jf](;W[aa])(;W[bb]LB[cc:A])))");
};

TEST_F(Navigation, ForksAndMarksAreFoundAcrossBranchesInBothDirections) {
    const NodeId first = node({0, 0});
    const NodeId second = node({0, 1, 0, 1});
    EXPECT_THAT(findAll(record.tree, isMarked), testing::ElementsAre(first, second));
    EXPECT_EQ(findAfter(record.tree, first, isMarked), second);
    EXPECT_EQ(findAfter(record.tree, second, isMarked), std::nullopt);
    EXPECT_EQ(findBefore(record.tree, second, isMarked), first);
    EXPECT_EQ(findBefore(record.tree, first, isMarked), std::nullopt);
}

TEST_F(Navigation, ForksAreSoughtOnTheLineAndThenBeyondIt) {
    EXPECT_EQ(nextFork(gameOn(record, {})), node({0}));
    EXPECT_EQ(nextFork(gameOn(record, {0})), node({0, 1, 0}));
    EXPECT_EQ(nextFork(gameOn(record, {0, 1, 0})), std::nullopt);
    EXPECT_EQ(previousFork(gameOn(record, {0, 1, 0})), node({0}));
    EXPECT_EQ(previousFork(gameOn(record, {0})), std::nullopt);
}

}  // namespace
}  // namespace gomoku::test
