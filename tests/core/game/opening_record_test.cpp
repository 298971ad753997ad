#include <algorithm>

#include <gtest/gtest.h>

#include "core/formats/write.h"
#include "core/game/game.h"
#include "tests/support/openings.h"
#include "tests/support/property.h"
#include "tests/support/reading.h"

namespace gomoku::test {
namespace {

using enum OpeningRule;

RC_GTEST_PROP(Opening, AnyWayThroughEndsAndSurvivesSgfAndUndo, (std::uint64_t seed)) {
    engine::Random random(seed);
    Rules rules = rulesOf(openingRules.at(random.between(1, 9)));
    rules.size = {random.between(9, 16), random.between(9, 16)};
    Game game(Record{.rules = rules, .info = {.players = {{"first", "second"}}}});
    while (!game.position().opening().isOver()) {
        const std::vector<Action> actions = openingActions(game.position());
        RC_ASSERT(!actions.empty());
        require(game.play(actions[random.next() % actions.size()]));
    }
    RC_ASSERT(game.info().players[game.position().colourOf(Seat::First)] == "first");

    Game reread(readOne(formats::writeSgf(game.record())));
    reread.goTo(reread.line().back());
    RC_ASSERT(reread.rules() == rules);
    RC_ASSERT(reread.history() == game.history());
    RC_ASSERT(reread.nameOf(Seat::First) == "first");

    // A reader that knows only SGF's own properties.
    std::string plain = formats::writeSgf(game.record());
    std::ranges::replace(plain, 'X', 'Y');
    const Record foreign = readOne(plain);
    RC_ASSERT(replay(foreign, foreign.tree.mainLine()).position.board() == game.position().board());

    while (game.undo()) RC_ASSERT(!game.position().opening().isOver());
}

TEST(Opening, NamesFollowASwapThatIsTakenBack) {
    Game game(Record{.rules = rulesOf(Swap1), .info = {.players = {{"Ann", "Bo"}}}});
    require(game.play(Action::place(Colour::Black, at("h8"))));
    require(game.play(Action::take(Colour::Black)));
    EXPECT_EQ(game.info().players[Colour::Black], "Bo");
    game.undo();
    EXPECT_EQ(game.nameOf(Seat::First), "Ann");
    require(game.play(Action::take(Colour::White)));
    EXPECT_EQ(game.info().players[Colour::Black], "Ann");
}

TEST(NamedOpening, StartsAGameUnderEveryRuleThatAllowsIt) {
    for (const OpeningRule rule : openingRules) {
        const auto record = Record::startingWith(rulesOf(rule), NamedOpening(3).stones({}));
        EXPECT_EQ(record ? mainLineOf(*record) : "",
                  rule == Pro || rule == LongPro ? "" : "h8 h9 i9")
            << toText(rule);
    }
}

}  // namespace
}  // namespace gomoku::test
