#include <map>

#include "core/game/transform.h"
#include "tests/core/database/stored_games.h"
#include "tests/core/game/library/tree_text.h"

namespace gomoku::test {
namespace {

/// Ann's game with Bob on one day.
std::string clubGame(const std::string& rest) {
    return "(;GM[4]PB[Ann]PW[Bob]DT[2024-04-25]" + rest + ')';
}

Record onlyGameOf(GameDatabase& database) {
    const std::vector<GameId> games = database.games().value();
    EXPECT_EQ(games.size(), 1U);
    return database.record(games.at(0)).value();
}

TEST(Duplicates, LoseNeitherCopysVariationsNorComments) {
    GameDatabase database =
        databaseOf("(;GM[4]GN[final];B[hh]C[first];W[hg](;B[ig];W[gi])(;B[hf]C[straight]))");
    GameImport import(database);
    const Record mirrored = readOne("(;GM[4]PC[Tartu];B[hh]C[second];W[hg];B[gg](;W[ii])(;W[ff]))");
    EXPECT_EQ(import.add(mirrored).value(), GameImport::AddResult::Duplicate);
    EXPECT_EQ(import.originOf(import.latest().game), "games");
    ASSERT_TRUE(import.commit("more", {}));
    EXPECT_EQ(import.enriched(), 1);

    const Record game = onlyGameOf(database);
    EXPECT_EQ(treeText(game.tree), "h8 h9 (i9 (g7) (j10)) (h10)");
    EXPECT_EQ(gameOn(game, {0}).notes().comment, "first\nsecond");
    EXPECT_EQ(gameOn(game, {0, 0, 1}).notes().comment, "straight");
    EXPECT_EQ(game.info.title + ' ' + game.info.place, "final Tartu");
    EXPECT_EQ(movesOf(explored(database, after("h8 h9 i9"))), "g7:1");
}

TEST(Duplicates, TheAnnotatedCopyKeepsItsWayUpInEitherOrder) {
    const std::string bare = "(;GM[4];B[hh];W[hg];B[ig])";
    const std::string annotated = "(;GM[4]RU[freestyle];B[hh];W[hg];B[gg]C[I7 is next])";
    for (const std::string& games : {bare + annotated, annotated + bare}) {
        GameDatabase database = databaseOf(games);
        EXPECT_EQ(formats::writeSgf(onlyGameOf(database)), formats::writeSgf(readOne(annotated)));
    }
}

TEST(Duplicates, AGameCutShortIsADuplicateInEitherOrder) {
    const std::string whole = clubGame("RE[B+];B[hh];W[hg];B[ig];W[gi];B[jf]");
    const std::string cut = clubGame("EV[Cup];B[hh];W[ih];B[ii]C[live]");
    for (const auto& [first, second] : {std::pair(whole, cut), {cut, whole}}) {
        GameDatabase database = databaseOf(first);
        importInto(database, readAll(second));
        const Record game = onlyGameOf(database);
        EXPECT_EQ(treeText(game.tree), "h8 h9 i9 g7 j10");
        EXPECT_EQ(gameOn(game, {0, 0, 0}).notes().comment, "live");
        EXPECT_EQ(database.games({.event = "cup"}).value().size(), 1U);
        EXPECT_EQ(explored(database, after("h8")).position().results, (ResultCounts{1, 1, 0, 0}));
        EXPECT_EQ(movesOf(explored(database, after("h8 h9 i9"))), "g7:1");
    }
}

TEST(Duplicates, AShorterGameIsNoDuplicateIfItsDetailsDiffer) {
    const std::string moves = ";B[hh];W[hg];B[ig]";
    const std::string whole = clubGame("RO[1]RE[B+]" + moves + ";W[gi]");
    for (const std::string& other : {
             clubGame("RO[2]" + moves),
             clubGame("RE[W+]" + moves),
             clubGame("RU[renju]" + moves),
             clubGame(";B[hh];W[hg];B[if]"),
             clubGame(""),
             "(;GM[4]PB[Bob]PW[Ann]DT[2024-04-25]" + moves + ')',
             "(;GM[4]PB[Ann]PW[Bob]DT[2024-04-26]" + moves + ')',
         }) {
        EXPECT_EQ(databaseOf(whole + other).gameCount().value(), 2) << other;
    }
    const std::string inApril = "(;GM[4]PB[Ann]PW[Bob]DT[2024-04];B[hh]";
    EXPECT_EQ(databaseOf(inApril + ')' + inApril + ";W[hg])").gameCount().value(), 2);
}

TEST(Duplicates, TwoGamesThatGoOnFromOneFragmentStayApart) {
    GameDatabase database = databaseOf(clubGame(";B[hh];W[hg]") + clubGame(";B[hh];W[hg];B[ig]") +
                                       clubGame(";B[hh];W[hg];B[hf]"));
    EXPECT_EQ(movesOf(explored(database, after("h8 h9"))), "h10:1 i9:1");
    EXPECT_EQ(database.gameCount().value(), 2);
}

TEST(Duplicates, AnalysisAfterTheLastMoveDoesNotLengthenTheGame) {
    GameDatabase database =
        databaseOf("(;GM[4];B[hh]C[the longest comment])(;GM[4];B[hh](;C[resigns])(;W[hg]))");
    const Record game = onlyGameOf(database);
    EXPECT_EQ(mainLineOf(game), "h8");
    EXPECT_EQ(game.tree.moveCount(), 2U);
    EXPECT_EQ(movesOf(explored(database, after("h8"))), "");
}

TEST(Duplicates, RemovingAnImportLeavesTheGamesThatAnotherBroughtToo) {
    GameDatabase database = databaseOf("(;GM[4];B[hh])(;GM[4];B[aa])");
    importInto(database, readAll("(;GM[4];B[hh])(;GM[4];B[hh])"));
    const std::vector<ImportSummary> imports = database.imports().value();
    ASSERT_EQ(imports.size(), 2U);
    EXPECT_EQ(imports[1].games, 1);
    EXPECT_EQ(database.remove(imports[0].id).value(), 1);
    EXPECT_EQ(movesOf(explored(database, Position())), "h8:1");
    EXPECT_EQ(database.remove(imports[1].id).value(), 1);
    EXPECT_EQ(database.gameCount().value(), 0);
}

TEST(Duplicates, RemovingAnImportLeavesAGameAsTheOtherHadIt) {
    const std::array copies{clubGame("RU[renju];B[hh];W[ih]C[live]"),
                            clubGame("RU[renju]RE[W+];B[hh]C[later];W[hg];B[ig]")};
    for (const std::size_t removed : {0U, 1U}) {
        GameDatabase database = databaseOf(copies[0]);
        importInto(database, readAll(copies[1]));
        EXPECT_EQ(database.remove(database.imports().value().at(removed).id).value(), 0);
        EXPECT_EQ(formats::writeSgf(onlyGameOf(database)),
                  formats::writeSgf(readOne(copies[1 - removed])));
        EXPECT_EQ(movesOf(explored(database, after("h8 h9"))), removed == 0 ? "i9:1" : "");
    }
}

/// Twelve games between the same players on one day, which part at their third move.
Record gameOfTheDay(int number, std::size_t length, const std::string& comment) {
    std::vector<Action> moves;
    for (const Point point :
         {at("h8"), at("h9"), Point{number % 4, number / 4}, at("k11"), at("l3"), at("m5")})
        moves.push_back(Action::place(colours[moves.size() % 2], point));
    Record game = Record::ofMoves({}, std::span(moves).first(length));
    game.info = readOne(clubGame("")).info;
    game.tree.editNotes(game.tree.mainLine().back()).comment = comment;
    return game;
}

TEST(Duplicates, AfterAnyImportsAndRemovalsTheDatabaseHoldsJustWhatTheRemainingImportsBrought) {
    struct Copy {
        int game = 0;
        std::size_t length = 0;
        std::string comment;
    };
    engine::Random random(5);
    GameDatabase database = GameDatabase::temporary().value();
    std::vector<std::vector<Copy>> imports;
    for (int step = 0; step < 60; ++step) {
        if (std::ssize(imports) > random.between(0, 6)) {
            const int place = random.between(0, static_cast<int>(imports.size()) - 1);
            ASSERT_TRUE(database.remove(database.imports().value().at(place).id));
            imports.erase(imports.begin() + place);
        } else {
            std::vector<Record> records;
            imports.emplace_back(6);
            for (Copy& copy : imports.back()) {
                copy = {random.between(0, 11), static_cast<std::size_t>(random.between(3, 6)),
                        random.between(0, 1) == 0 ? ""
                                                  : "note " + std::to_string(step) + '.' +
                                                        std::to_string(records.size())};
                records.push_back(turned(gameOfTheDay(copy.game, copy.length, copy.comment),
                                         symmetries[random.between(0, 7)]));
            }
            importInto(database, records);
        }

        std::map<int, std::size_t> lengths;
        std::size_t comments = 0;
        const std::string sgf = database.sgf(database.games().value()).value();
        for (const std::vector<Copy>& import : imports) {
            for (const Copy& copy : import) {
                lengths[copy.game] = std::max(lengths[copy.game], copy.length);
                comments += copy.comment.empty() ? 0 : 1;
                ASSERT_THAT(sgf, testing::HasSubstr(copy.comment));
            }
        }
        ASSERT_EQ(std::ranges::count(sgf, '.') - 2 * std::ssize(lengths), comments)
            << "a version has two dots";
        ASSERT_EQ(explored(database, Position()).position().results.games, std::ssize(lengths));
        for (int number = 0; number < 12; ++number) {
            for (std::size_t length = 3; length <= 6; ++length) {
                const Record game = gameOfTheDay(number, length, "");
                ASSERT_EQ(explored(database, replay(game, game.tree.mainLine()).position)
                              .position()
                              .results.games,
                          length <= lengths[number] ? 1 : 0);
            }
        }
    }
}

}  // namespace
}  // namespace gomoku::test
