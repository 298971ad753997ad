#include "core/database/game_database.h"

#include <map>

#include "tests/core/database/stored_games.h"

namespace gomoku::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr std::string_view kagetsuGames =
    "(;GM[4]RE[B+];B[hh];W[hg];B[ig];W[gi];B[jf])"
    "(;GM[4]RE[W+R];B[hh];W[ih];B[ii];W[gg])"  // The same, turned.
    "(;GM[4]RE[0];B[ig];W[hg];B[hh];W[ih])"    // By another order.
    "(;GM[4];B[hh];W[hg];B[gg])"               // Mirrored, and it stops there.
    "(;GM[4]RE[B+];B[hh];W[ig])";

TEST(GameDatabase, FindsAPositionInAnyOrderAndOrientation) {
    GameDatabase database = databaseOf(kagetsuGames);
    for (const Symmetry symmetry : symmetries) {
        const auto turn = [&](const std::string& name) {
            return toText(symmetry.apply(at(name), {}));
        };
        const LookupResult lookup =
            explored(database, after(turn("i9") + ' ' + turn("h9") + ' ' + turn("h8")));
        EXPECT_EQ(lookup.position().results, (ResultCounts{4, 1, 1, 1}));
        EXPECT_EQ(movesOf(lookup), turn("g7") + ":2 " + turn("i8") + ":1");
        EXPECT_EQ(lookup.moves().front().results, (ResultCounts{2, 1, 1, 0}));
    }
    EXPECT_EQ(explored(database, after("a1")).position().results, ResultCounts{});
}

TEST(GameDatabase, JoinsMovesThatAreAlike) {
    GameDatabase database = databaseOf(kagetsuGames);
    EXPECT_EQ(movesOf(explored(database, after(""))), "h8:4 i9:1");
    EXPECT_EQ(movesOf(explored(database, after("h8"))), "h9:3 i9:1");
    LookupResult direct = explored(database, after("h8 h9"));
    EXPECT_EQ(movesOf(direct), "i9:3");
    direct.prefer(at("g9"));
    EXPECT_EQ(movesOf(direct), "g9:3");
}

TEST(GameDatabase, AgreesWithCountingByHandOnBoardsOfAnyShape) {
    engine::Random random(3);
    for (const Size size : {Size{3, 3}, Size{4, 3}}) {
        std::vector<Record> games;
        for (int game = 0; game < 200; ++game) {
            Position position({.size = size});
            std::vector<Action> moves;
            while (moves.size() < 5) {
                const Action move =
                    position.actionAt(size.points()[random.between(0, size.area() - 1)]);
                if (position.play(move)) moves.push_back(move);
            }
            games.push_back(Record::ofMoves(position.rules(), moves));
            games.back().info.round = std::to_string(game);
        }
        GameDatabase database = GameDatabase::temporary().value();
        importInto(database, {games.begin(), games.begin() + 80});
        importInto(database, {games.begin() + 80, games.end()});

        const auto positionOf = [](const Record& game, std::size_t moves) {
            const std::vector<NodeId> line = game.tree.mainLine();
            return replay(game, std::span(line).first(moves + 1)).position;
        };
        for (std::size_t sample = 0; sample < 10; ++sample) {
            const std::size_t depth = sample % 5;
            const Position asked = positionOf(games[sample], depth);
            std::map<std::uint64_t, int> expected;
            for (const Record& game : games) {
                if (!PositionKey(positionOf(game, depth)).symmetryTo(PositionKey(asked))) continue;
                ++expected[PositionKey(positionOf(game, depth + 1)).value()];
            }
            std::map<std::uint64_t, int> found;
            for (const LookupMove& move : explored(database, asked).moves()) {
                PositionKey next(asked);
                next.toggle(move.point.value(), asked.turn());
                next.setTurn(opponent(asked.turn()));
                found[next.value()] += move.results.games;
            }
            EXPECT_EQ(found, expected);
        }
    }
}

TEST(GameDatabase, KeepsOtherBoardsAndRowLengthsApartButNotWinRules) {
    GameDatabase database = databaseOf(
        "(;GM[4]RU[renju];B[hh])(;GM[4]RU[standard];B[hh])(;GM[4]SZ[20];B[tt])(;GM[4]XWIN[6];B[aa])"
        "(;GM[4]SZ[22];B[vv];W[va])");
    EXPECT_EQ(movesOf(explored(database, Position())), "h8:2");
    EXPECT_EQ(movesOf(explored(database, Position({.size = {20, 20}}))), "t20:1");
    EXPECT_EQ(movesOf(explored(database, Position({.winLength = 6}))), "o15:1");
    EXPECT_EQ(movesOf(explored(database, after("v1", {.size = {22, 22}}))), "v22:1");
}

TEST(GameDatabase, CountsTheGamesThatWerePlayedUnderAnotherRule) {
    using Counts = std::map<WinRule, int>;
    GameDatabase database = databaseOf(
        "(;GM[4]RU[renju];B[hh];W[hg])(;GM[4]RU[standard];B[hh])(;GM[4]RU[renju];B[aa])(;GM[4];B["
        "hh])");
    EXPECT_EQ(explored(database, after("h8")).otherRules(),
              (Counts{{WinRule::Standard, 1}, {WinRule::Renju, 1}}));
    const Position inRenju = after("h8", {.winRule = WinRule::Renju});
    EXPECT_EQ(explored(database, inRenju).otherRules(),
              (Counts{{WinRule::Freestyle, 1}, {WinRule::Standard, 1}}));
    EXPECT_EQ(explored(database, inRenju, {.rule = WinRule::Renju}).otherRules(), Counts{});

    importInto(database, readAll("h8 a1"));
    EXPECT_EQ(explored(database, inRenju).otherRules().at(WinRule::Freestyle), 2);
}

TEST(GameDatabase, KnowsSetUpStonesPassesAndTheSideToMove) {
    GameDatabase database = databaseOf(
        "(;GM[4]AB[hh][ig]AW[hg];W[gi])"
        "(;GM[4];B[hh];W[hg];B[ig];W[];B[jf])"
        "(;GM[4];B[hh];W[hg];B[ig];W[];B[];W[aa])"
        "(;GM[4];B[hh];W[hg];B[ig];B[aa])");
    EXPECT_EQ(explored(database, Position()).position().results.games, 3);
    const LookupResult whiteToMove = explored(database, after("h8 h9 i9"));
    EXPECT_EQ(whiteToMove.position().results.games, 4) << "a game that comes back counts once";
    EXPECT_EQ(movesOf(whiteToMove), "a15:1 g7:1 pass:1");
    EXPECT_EQ(movesOf(explored(database, Position({}, boardWith("h8 i9", "h9"), Colour::Black))),
              "j10:1 pass:1");
}

TEST(GameDatabase, TakesAnUnstatedResultFromAFiveButLetsAStatedOneStand) {
    const std::string five = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";
    GameDatabase database =
        databaseOf("(;GM[4]" + five + "(;GM[4]RE[W+T]" + five + "(;GM[4];B[aa])");
    const ResultCounts results = explored(database, Position()).position().results;
    EXPECT_EQ(results, (ResultCounts{3, 1, 1, 0}));
    EXPECT_EQ(results.scoreOf(Colour::White), 0.5);
    EXPECT_EQ((ResultCounts{4, 1, 0, 1}.scoreOf(Colour::Black)), 0.75);
    EXPECT_EQ((ResultCounts{4, 0, 0, 0}.scoreOf(Colour::Black)), std::nullopt);
}

TEST(GameDatabase, LeavesOutDuplicatesOnly) {
    GameDatabase database =
        databaseOf("(;GM[4]PB[Ann]DT[2024-04-25];B[hh];W[hg];B[ig];W[gi];B[jf])");
    GameImport import(database);
    const auto isAdded = [&](const std::string& sgf) {
        return import.add(readOne("(;GM[4]" + sgf + ')')).value() == GameImport::AddResult::Added;
    };
    EXPECT_FALSE(isAdded("PB[Ann]DT[2024年4月25日];B[hh];W[hg];B[gg];W[ii];B[ff]C[mirrored]"));
    EXPECT_TRUE(isAdded("PB[Bob]DT[2024-04-25];B[hh];W[hg];B[ig];W[gi];B[jf]"));
    EXPECT_FALSE(isAdded("PB[Bob]DT[2024-04-25];B[hh];W[hg];B[ig];W[gi];B[jf]"));
    EXPECT_TRUE(isAdded("PW[Ann]DT[2024-04-25];B[hh];W[hg];B[ig];W[gi];B[jf]"));
    EXPECT_TRUE(isAdded("PB[Ann]DT[2024-04-26];B[hh];W[hg];B[ig];W[gi];B[jf]"));
    EXPECT_TRUE(isAdded("PB[Ann]DT[2024-04-25];B[hh];W[hg];B[jf];W[gi];B[ig]"));
    EXPECT_TRUE(isAdded("PB[Ann]DT[2024-04-25];B[hh];W[hg];B[ig];W[gi]"));

    // After four moves the board is symmetric, but the game is not.
    EXPECT_TRUE(isAdded(";B[gg];W[hg];B[ig];W[hh];B[aa]"));
    EXPECT_TRUE(isAdded(";B[gg];W[hg];B[ig];W[hh];B[oa]"));
}

TEST(GameDatabase, RefusesAStoneOnAnother) {
    GameDatabase database = GameDatabase::temporary().value();
    GameImport import(database);
    const auto fate = import.add(readOne("(;GM[4];B[hh];W[hg];B[hg])"));
    ASSERT_FALSE(fate);
    EXPECT_EQ(fate.error().number, 3);
    ASSERT_TRUE(import.commit("bad", {}));
    EXPECT_THAT(database.imports().value(), IsEmpty());
}

TEST(GameDatabase, GivesAGameBackWhole) {
    const std::string sgf =
        "(;GM[4]RU[Soosyrv-8]PB[曹冬]PW[O'Neil]EV[全国赛]DT[2024.4.5]RE[B+R];B[hh]C[好\\]](;W[hg])("
        ";W[ig]))";
    GameDatabase database = databaseOf(sgf);
    const std::vector<GameId> games = database.games().value();
    ASSERT_THAT(games, SizeIs(1));
    EXPECT_EQ(formats::writeSgf(database.record(games[0]).value()),
              formats::writeSgf(readOne(sgf)));

    const GameSummary summary = database.summaries(games).value().at(0);
    EXPECT_THAT(summary.players.values, ElementsAre("曹冬", "O'Neil"));
    EXPECT_EQ(summary.event, "全国赛");
    EXPECT_EQ(summary.date, (GameDate{2024, 4, 5}));
    EXPECT_EQ(summary.result, GameResult::BlackWins);
    EXPECT_EQ(summary.moves, 2);
}

TEST(GameDatabase, RemovesOneImportAndNeverUsesItsIdsAgain) {
    GameDatabase database = databaseOf("(;GM[4]PB[Ann];B[hh])");
    const std::vector<Record> second = readAll("(;GM[4]PB[Ann];B[aa])(;GM[4]PB[Bob];B[aa])");
    importInto(database, second);
    const GameId last = database.games().value().back();
    EXPECT_EQ(movesOf(explored(database, Position(), {.player = "ann"})), "h8:1 o15:1");

    const std::vector<ImportSummary> imports = database.imports().value();
    ASSERT_THAT(imports, SizeIs(2));
    EXPECT_EQ(imports[1].games, 2);
    ASSERT_TRUE(database.remove(imports[1].id));
    EXPECT_EQ(movesOf(explored(database, Position())), "h8:1");
    EXPECT_THAT(database.games({.player = "ann"}).value(), SizeIs(1));

    importInto(database, second);
    ASSERT_TRUE(database.remove(imports[1].id)) << "it has gone already";
    ASSERT_TRUE(database.remove(imports[0].id));
    EXPECT_EQ(movesOf(explored(database, Position())), "o15:2");
    EXPECT_EQ(database.record(last).error().cause, DatabaseError::Cause::NoSuchGame);
}

TEST(GameDatabase, ACancelledImportAddsNothing) {
    GameDatabase database = databaseOf("(;GM[4];B[hh])");
    {
        std::stop_source stop;
        GameImport import(database, GameImport::Duplicates::LeaveOut, stop.get_token());
        ASSERT_TRUE(import.add(readOne("a1")));
        stop.request_stop();
        EXPECT_EQ(import.commit("cancelled", {}).error().cause, DatabaseError::Cause::Cancelled);
    }
    EXPECT_EQ(movesOf(explored(database, Position())), "h8:1");
    importInto(database, readAll("a1"));
    EXPECT_THAT(database.games().value(), SizeIs(2));
}

}  // namespace
}  // namespace gomoku::test
