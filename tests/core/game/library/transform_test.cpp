#include "core/game/transform.h"

#include <gmock/gmock.h>

#include "tests/core/game/library/tree_text.h"

namespace gomoku::test {
namespace {

constexpr auto annotatedTree =
    "(;AB[aa]PL[B]VW[aa:cd];B[hh]C[at h8]LB[hg:A](;W[hg];B[ig]TR[jj])(;W[ig];B[jf]))";

TEST(Transform, TurnsMovesStonesAndMarksAndKeepsTheCursor) {
    const Game before = gameOn(readOne(annotatedTree), {0, 1});
    const Game game = transformed(before, {.quarterTurns = 1}, {}).value();
    EXPECT_EQ(treeText(game.tree()), "h8 (i8 i7) (i7 j6)");
    EXPECT_EQ(game.position().board(), boardWith("o15 h8", "i7"));
    EXPECT_EQ(game.tree().notes(game.line()[1]),
              (Notes{"at h8", {{at("i8"), Mark::Kind::Label, "A"}}}));
    EXPECT_THAT(game.tree().notes(NodeId::Root).foreign,
                testing::ElementsAre(ForeignProperty{"VW", {"la:oc"}}));
    EXPECT_FALSE(game.tree().contains(before.cursor())) << "an id must not stand for another move";
}

TEST(Transform, TheInverseGivesTheRecordBack) {
    for (const char* text : {annotatedTree, "(;SZ[7:5];B[ba]CR[ge];W[])"}) {
        const Record record = readOne(text);
        for (const Symmetry symmetry : symmetries) {
            const Record back = turned(turned(record, symmetry), symmetry.inverse());
            EXPECT_EQ(formats::writeSgf(back), formats::writeSgf(record));
        }
    }
}

TEST(Transform, AShiftIsRefusedIfAnythingWouldLeaveTheBoard) {
    const Game game(readOne(annotatedTree));
    EXPECT_EQ(treeText(transformed(game, {}, {2, -1}).value().tree()), "j7 (j8 k8) (k8 l9)");
    EXPECT_EQ(transformed(game, {}, {-1, 0}).error(), at("a15"));
    EXPECT_EQ(transformed(game, {}, {0, -6}).error(), at("j6"));
    EXPECT_EQ(transformed(Game(readOne("h8 o1")), {}, {1, 0}).error(), at("o1"));
}

}  // namespace
}  // namespace gomoku::test
