#include "core/game/merge.h"

#include <set>

#include <gmock/gmock.h>

#include "core/game/transform.h"
#include "tests/core/game/library/tree_text.h"

namespace gomoku::test {
namespace {

using testing::ElementsAre;

Record mergeOf(std::initializer_list<const char*> texts) {
    Record library;
    for (const char* text : texts) mergeInto(library, readOne(text));
    return library;
}

TEST(Merge, ALineFollowsTheLibraryUnderSymmetryAndGoesOnTurned) {
    Record library = mergeOf({"h8 h9 i9 g7"});
    const MergeReport report = mergeInto(library, readOne("h8 i8 i9 j11"));
    EXPECT_EQ(treeText(library.tree), "h8 h9 i9 (g7) (k10)");
    EXPECT_EQ(report.addedMoves, 1U);
    EXPECT_EQ(library.tree.action(report.end).point(), at("k10"));
}

TEST(Merge, KeepsBothCommentsAndSaysNeitherTwice) {
    const char* second = "(;C[of the file];B[hh];W[ih]C[花月])";
    const Record library = mergeOf({"(;;B[hh];W[hg]C[direct])", second, second});
    EXPECT_EQ(gameOn(library, {0, 0}).notes().comment, "direct\n花月");
    EXPECT_EQ(library.tree.notes(NodeId::Root).comment, "of the file");
    const Record longer = mergeOf({"(;;B[hh]C[not a win])", "(;;B[hh]C[win])"});
    EXPECT_EQ(gameOn(longer, {0}).notes().comment, "not a win\nwin");
}

TEST(Merge, LabelsGoWithTheirMovesAndMarksTurn) {
    const char* second = "(;;B[hh]LB[ih:B];W[ih];B[ig]TR[kh]AR[hh:kh])";
    const Record library = mergeOf({"(;;B[hh]LB[hg:A];W[hg];B[ig])", second, second});
    EXPECT_THAT(gameOn(library, {0}).notes().marks,
                ElementsAre(Mark{at("h9"), Mark::Kind::Label, "A/B"}));
    const Notes last = gameOn(library, {0, 0, 0}).notes();
    EXPECT_THAT(last.marks, ElementsAre(Mark{at("h11"), Mark::Kind::Triangle}));
    EXPECT_THAT(last.foreign, ElementsAre(ForeignProperty{"AR", {"hh:he"}}));
}

TEST(Merge, MarksThatMirrorEachOtherAllStay) {
    const Record library = mergeOf({"(;;B[hh]CR[gg][ii])"});
    EXPECT_EQ(gameOn(library, {0}).notes().marks.size(), 2U);
}

TEST(Merge, FindsALineInAnyOfTheLibrarysOwnOrientations) {
    Record library = readOne("(;;B[hh](;W[hg];B[ig])(;W[ih];B[jh]))");
    const std::string before = formats::writeSgf(library);
    EXPECT_EQ(mergeInto(library, readOne("h8 h9 h10")).addedMoves, 0U);
    EXPECT_EQ(mergeInto(library, Record(library)).addedMoves, 0U);
    EXPECT_EQ(formats::writeSgf(library), before);
}

TEST(Merge, AGamesSwapsAndResignationDoNotPartItFromTheLibrary) {
    Record game{.rules = {.opening = OpeningRule::Swap}};
    NodeId last = NodeId::Root;
    for (const Action action :
         {Action::place(Colour::Black, at("h8")), Action::place(Colour::White, at("h9")),
          Action::place(Colour::Black, at("i9")), Action::take(Colour::Black),
          Action::place(Colour::White, at("g7")), Action::resign(Colour::Black)}) {
        last = game.tree.addChild(last, action);
    }
    game.tree.editNotes(last).comment = "too early";
    Record library = mergeOf({"h8 h9 i9 g7"});
    mergeInto(library, game);
    EXPECT_EQ(treeText(library.tree), "h8 h9 i9 g7");
    EXPECT_EQ(gameOn(library, {0, 0, 0, 0}).notes().comment, "too early");

    mergeInto(game, readOne("h8 h9 i9 g7"));
    mergeInto(game, readOne("h8 h9 i9 j10"));
    EXPECT_EQ(treeText(game.tree), "h8 h9 i9 - (g7 -) (j10)");
}

TEST(Merge, SetUpPositionsJoinUnderSymmetryToo) {
    const Record library = mergeOf({"h8", "(;AB[aa][ba]PL[W];W[ca])", "(;AB[oo][on]PL[W];W[ol])"});
    EXPECT_EQ(treeText(library.tree), "(h8) (- (c15) (d15))");

    Record problem = readOne("(;AB[aa]PL[W];W[ca])");
    const MergeReport report = mergeInto(problem, readOne("h8 h9"));
    EXPECT_EQ(replay(problem, problem.tree.pathTo(report.end)).position.board(),
              boardWith("h8", "h9"));
}

TEST(Merge, ABoardThatIsNotSquareIsOnlyFlipped) {
    Record library{.rules = {.size = {7, 5}}};
    for (const char* game : {"(;SZ[7:5];B[ba])", "(;SZ[7:5];B[fe])", "(;SZ[7:5];B[ab])"})
        mergeInto(library, readOne(game));
    EXPECT_EQ(treeText(library.tree), "(b5) (a4)");
}

TEST(Merge, HasOneMoveForEachLineThatDiffersUnderEverySymmetry) {
    const Rules rules{.size = {5, 5}};
    engine::Random random(7);
    Record library{.rules = rules};
    std::set<std::vector<Point>> distinct;
    for (int count = 0; count < 1500; ++count) {
        Game game(rules);
        while (game.depth() < 5) {
            std::ignore =
                game.play(game.position().actionAt({random.between(1, 3), random.between(1, 3)}));
        }
        mergeInto(library, game.record());
        std::array<std::vector<Point>, 8> images;
        for (const Action move : game.history()) {
            for (std::size_t way = 0; way < images.size(); ++way)
                images[way].push_back(symmetries[way].apply(move.point(), rules.size));
            distinct.insert(std::ranges::min(images));
        }
    }
    EXPECT_EQ(library.tree.moveCount(), distinct.size());
}

TEST(Merge, FindsEachOfManySetUpPositionsAgainWhenItIsTurned) {
    constexpr int count = 3000;
    const auto problem = [](int number) {
        Record record = Record::ofMoves({}, std::array{Action::place(Colour::Black, at("h8"))});
        record.tree.editNotes(NodeId::Root).setUp = {{{number % 15, 1}, Colour::Black},
                                                     {{number / 15 % 15, 2}, Colour::Black},
                                                     {{number / 225, 3}, Colour::Black},
                                                     {at("b1"), Colour::White}};
        return record;
    };
    Record library;
    MergeIndex index;
    std::vector<NodeId> ends(count);
    for (int number = 0; number < count; ++number)
        ends[number] = mergeInto(library, index, problem(number)).end;
    for (int number = 0; number < count; number += 7) {
        ASSERT_EQ(mergeInto(library, index, turned(problem(number), symmetries[number % 8])).end,
                  ends[number]);
    }
    EXPECT_EQ(library.tree.children(NodeId::Root).size(), count);
    EXPECT_EQ(index.forks.at(NodeId::Root).byHash.size(), count)
        << "they are looked up, not searched";
}

TEST(Merge, FindsAMoveBeyondACommentAmongManySiblings) {
    Record library;
    for (int column = 0; column < 45; ++column)
        library.tree.addChild(NodeId::Root,
                              Action::place(Colour::Black, {column % 15, column / 15}));
    const NodeId comment = library.tree.addChild(NodeId::Root, {});
    const NodeId move = library.tree.addChild(comment, Action::place(Colour::Black, at("h8")));
    EXPECT_EQ(mergeInto(library, readOne("h8")).end, move);
}

TEST(Merge, RepeatsNoneOfManyCommentsAndLabelsOnOneMove) {
    Record library;
    MergeIndex index;
    Record game = readOne("h8");
    const auto add = [&](const std::string& comment, const std::string& label) {
        game.tree.editNotes(game.tree.mainLine().back()) = {comment,
                                                            {{at("h9"), Mark::Kind::Label, label}}};
        mergeInto(library, index, game);
    };
    std::string comments;
    std::string labels;
    for (int number = 2000; number > 0; --number) {
        const std::string name = std::to_string(number);
        for (int times = 0; times < 2; ++times) add("Black wins\ngame " + name, name);
        comments += "Black wins\ngame " + name + '\n';
        labels += name + '/';
    }
    add("game 7\nBlack wins", "8/7");
    add("game 7\ngame 8", "7/8");
    EXPECT_TRUE(gameOn(library, {0}).notes().comment == comments + "game 7\ngame 8");
    EXPECT_TRUE(gameOn(library, {0}).notes().marks.at(0).label == labels + "7/8");

    const std::string longer = "first\n" + gameOn(library, {0}).notes().comment;
    for (const std::string& comment : {longer, std::string("first"), std::string("game 9")})
        add(comment, "");
    EXPECT_TRUE(gameOn(library, {0}).notes().comment == longer);
}

TEST(Merge, LinesAreAddedAtTheCursorAsTheyStand) {
    Game game = gameOn(readOne("h8 h9 i9"), {0});
    addLines(game, readOne("(;(;W[hg]C[known];B[gg])(;W[ih]))").tree);
    EXPECT_EQ(treeText(game.tree()), "h8 (h9 (i9) (g9)) (i8)");
    EXPECT_EQ(game.depth(), 1U);
    EXPECT_EQ(game.tree().notes(game.line()[2]).comment, "known");
}

}  // namespace
}  // namespace gomoku::test
