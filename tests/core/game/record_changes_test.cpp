#include "core/game/record_changes.h"

#include <gtest/gtest.h>

#include "core/engine/random.h"
#include "core/formats/write.h"
#include "core/game/game.h"
#include "tests/support/reading.h"

namespace gomoku::test {
namespace {

void editAtRandom(Game& game, engine::Random& random) {
    const Point point{random.between(0, 3), random.between(0, 1)};
    switch (random.between(0, 9)) {
    case 0: game.follow({random.between(0, 2), random.between(0, 2), random.between(0, 1)}); break;
    case 1: game.undo(); break;
    case 2: game.makeMainLine(); break;
    case 3: game.setComment(random.between(0, 1) == 0 ? "" : toText(point)); break;
    case 4: game.toggleMark({point, Mark::Kind::Cross}); break;
    case 5:
        if (game.depth() > 1) game.deleteBranch();
        break;
    default:
        std::ignore = game.play(game.position().actionAt(point), Game::Branching::BecomesVariation);
    }
}

TEST(RecordChanges, RebuildTheLaterRecordFromASavedCopyOfTheEarlierEvenAcrossAnUndo) {
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        engine::Random random(seed);
        Game game;
        for (int edit = 0; edit < 60; ++edit) editAtRandom(game, random);
        const Game beforeLastEdits = game;
        for (int edit = 0; edit < 10; ++edit) editAtRandom(game, random);
        const Record earlier = game.record();
        if (seed % 2 == 0) {
            game = beforeLastEdits;
            game.reserveIds(earlier.tree.size());
        }
        for (int edit = random.between(0, 12); edit > 0; --edit) editAtRandom(game, random);

        RecordChanges changes = RecordChanges::between(earlier, game.record(), 1000).value();
        changes.lines = readOne(formats::writeSgf(changes.lines));
        const auto rebuilt = changes.appliedTo(readOne(formats::writeSgf(earlier)));
        ASSERT_TRUE(rebuilt) << seed;
        EXPECT_EQ(formats::writeSgf(*rebuilt), formats::writeSgf(game.record())) << seed;
    }
}

TEST(RecordChanges, HoldOnlyTheLinesThatWereTouchedAndFitNoOtherRecord) {
    Game game(readOne("(;;B[hh](;W[aa];B[bb])(;W[cc];B[dd])(;W[ee]))"));
    const Record earlier = game.record();
    game.follow({0, 1, 0});
    game.setComment("new");
    const RecordChanges changes = RecordChanges::between(earlier, game.record(), 1000).value();
    EXPECT_EQ(mainLineOf(changes.lines), "h8 c13 d12");
    EXPECT_EQ(changes.lines.tree.moveCount(), 3U);
    EXPECT_FALSE(changes.appliedTo(readOne("(;;B[hh];W[aa])")));
    EXPECT_FALSE(changes.appliedTo(readOne("(;;B[hh](;W[cc];B[dd])(;W[aa];B[bb])(;W[ee]))")));
}

TEST(RecordChanges, AreGivenUpPastTheirLimit) {
    Game game;
    const Record earlier = game.record();
    for (const Point point : points("h8 h9 h10"))
        ASSERT_TRUE(game.play(game.position().actionAt(point)));
    EXPECT_TRUE(RecordChanges::between(earlier, game.record(), 4));
    EXPECT_FALSE(RecordChanges::between(earlier, game.record(), 3));
}

TEST(RecordChanges, HoldAnEditAmongAHundredThousandSiblings) {
    Record earlier;
    std::optional<NodeId> last;
    for (int count = 0; count < 100'000; ++count)
        last = earlier.tree.addChild(NodeId::Root, Action::place(Colour::Black, {count % 15, 0}),
                                     last);
    Record later = earlier;
    later.tree.editNotes(*last).comment = "last";
    const RecordChanges changes = RecordChanges::between(earlier, later, 10).value();
    EXPECT_EQ(changes.appliedTo(earlier).value().tree.notes(*last).comment, "last");
}

TEST(GameTree, NoLongerContainsABranchThatWasCutOff) {
    Game game(readOne("(;;B[hh];W[aa];B[bb])"));
    const NodeId last = game.line().back();
    EXPECT_TRUE(game.tree().contains(last));
    game.follow({0, 0});
    game.deleteBranch();
    EXPECT_FALSE(game.tree().contains(last));
    EXPECT_TRUE(game.tree().contains(game.cursor()));
}

}  // namespace
}  // namespace gomoku::test
