#include <gmock/gmock.h>

#include "app/control/analysis/proof_run.h"
#include "app/control/base/file_names.h"
#include "app/control/explorer/attached_sources.h"
#include "app/control/learn/course.h"
#include "app/control/learn/puzzle_book.h"
#include "app/control/play/play_settings.h"
#include "app/print/marked_positions.h"
#include "core/coach/verdict.h"
#include "tests/core/database/stored_games.h"
#include "tests/support/released_files.h"
#include "tests/support/session_fixture.h"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// The files that version 0.3.0 wrote. Every later version must open them whole.
class ThirdRelease : public ReleaseTest {
protected:
    ThirdRelease() : ReleaseTest("0.3.0") {}

    /// What a command that is given `moves` prints from the stored analysis.
    std::string fromStore(const QString& command, const std::string& moves) {
        scratch.write("moves.txt", moves);
        EXPECT_EQ(call(command + " @moves.txt --json --store @data/analysis.gomokustore"), 0)
            << err;
        return out;
    }
};

TEST_F(ThirdRelease, TheGameComesBackWithItsClocksAndTheScoreOfItsSeries) {
    SessionFixture program(scratch);
    EXPECT_EQ(program.resume().mainLine(), "h8 h9 i9 g7 j10");
    EXPECT_EQ(program.controller->game().nameOf(Seat::Second), "甲");
    EXPECT_EQ(program.controller->live().clock().left(Seat::Second), 28'760ms);
    EXPECT_EQ(program.controller->live().series(), (Series{.games = 1, .wins = {{0, 1}}}));
    EXPECT_EQ(program.session.scoreboard().against(5).losses, 1);
    EXPECT_EQ(program.problems, "");
}

TEST_F(ThirdRelease, TheTabsOfBothWindowsComeBackThoughTheLibraryHasGone) {
    ASSERT_TRUE(QFile::remove(scratch.path("records/library.lib")));
    SessionFixture program(scratch);
    ASSERT_EQ(program.resume().workspace.tabs().size(), 4U);
    const auto sgfOfTab = [&](std::size_t index) {
        program.workspace.show(program.workspace.tabs()[index].id);
        return program.loaded().sgf();
    };
    EXPECT_THAT(sgfOfTab(1), HasSubstr("(;B[jf])(;B[if])"));

    const std::string library = sgfOfTab(2);
    EXPECT_TRUE(program.workspace.tabs()[2].isUnsaved());
    EXPECT_EQ(program.controller->position().lastStone(), at("o1"));
    EXPECT_EQ(std::ranges::count(library, ';'), 1 + 1 + 99 * 102 + 2);
    EXPECT_THAT(library, HasSubstr("C[天元]"));

    EXPECT_THAT(sgfOfTab(3), HasSubstr("XDECLARE[2]XTAKE[B]XOFFER[jf][if];B[if];W[je]"));
    EXPECT_EQ(program.problems, "");
}

TEST_F(ThirdRelease, TheTerminalsNetworkGameKeepsItsLinks) {
    const RemotePlayer guest = guestOfTerminalGame("h8");
    EXPECT_EQ(guest.link, "http://127.0.0.1:15155/#229681c89505562671c7944304b33a8a");
    EXPECT_EQ(guest.watchLink, "http://127.0.0.1:15155/#35c0b33f81635a2847c9f7ecb80fedeb");
}

TEST_F(ThirdRelease, EarlierGamesAndMatchesKeepTheirResultsAndReviews) {
    const Record reviewed = readOne(scratch.read("data/games/" + scratch.list("data/games").at(0)));
    EXPECT_EQ(reviewed.info.result.value().winner, Colour::White);
    const coach::Review review =
        coach::storedReview(reviewed.tree, reviewed.tree.mainLine(), reviewed.rules.size);
    ASSERT_EQ(review.size(), 12U);
    EXPECT_EQ(toText(review[8].verdict), "0.001 0.000 mistake j11 allows-win open-four j7 j6 j11");
    EXPECT_EQ(readAll(scratch.read("data/matches/" + scratch.list("data/matches").at(0))).size(),
              2U);
}

TEST_F(ThirdRelease, TheRatingStarsMistakesDrillsAndLessonsAreKept) {
    PuzzleBook book(folders);
    EXPECT_EQ(book.progress().ratingHistory(), (std::vector{700, 737, 582}));
    EXPECT_EQ(book.progress().bestRun(), 1);
    EXPECT_EQ(book.starsOf(0), 1);
    EXPECT_EQ(book.puzzles(PuzzleSet::Mistakes).at(0).solution, points("k9"));
    EXPECT_EQ(book.puzzles(PuzzleSet::Openings).at(0).solution, points("f6 g6"));

    const auto dueOn = [&](std::chrono::year_month_day day, PuzzleSet set) {
        book.progress().setToday(std::chrono::sys_days(day));
        return std::ranges::count(book.due(), set, &PuzzleId::set);
    };
    EXPECT_EQ(dueOn(2027y / 1 / 3, PuzzleSet::Freestyle), 1);
    EXPECT_EQ(dueOn(2027y / 1 / 4, PuzzleSet::Openings), 0);
    EXPECT_EQ(dueOn(2027y / 1 / 5, PuzzleSet::Openings), 1);

    GameController controller;
    Attempt attempt(controller);
    EXPECT_TRUE(Tutor(attempt, folders).isSolved({0, 1}));
}

TEST_F(ThirdRelease, EveryOneOfItsPuzzlesIsStillBuiltIn) {
    EXPECT_EQ(puzzlesStillBuiltIn(), 2215);
}

TEST_F(ThirdRelease, SettingsAreKept) {
    Settings settings(folders.settings());
    EXPECT_EQ(Settings::languageIn(folders.settings()), Language::Chinese);
    EXPECT_TRUE(settings.isOn(Settings::Switch::WarnOfLoss));
    EXPECT_EQ(userEngines(settings).at(0).path, "/srv/gomoku/engines/pbrain-example");
    EXPECT_EQ(lastSetup(settings).timeControl, (TimeControl{TimeControl::Kind::PerMove, 30s}));
    EXPECT_EQ(print::markedPositions(settings).at(0).puzzle.position.board().stoneCount(), 4);
    const AttachedSources sources(settings, folders.history(),
                                  [](const QString&) { return false; });
    EXPECT_EQ(sources.list().at(1).name(), "club.gomokudb");
}

TEST_F(ThirdRelease, TheStoreKeepsItsProofSearchesAndImports) {
    EXPECT_THAT(fromStore("check --rule renju", "h8 h9 i9 a1"),
                HasSubstr(R"("accepted":true,"flaw":null,"quiet_moves":3,"winner":"black")"));
    EXPECT_THAT(fromStore("analyse --time 0 --rule renju", "h8 h9 i9"),
                HasSubstr(R"("depth":9,"engine":"Gomoku 0.3.0","line":["i7","j10","k11")"));
    EXPECT_THAT(fromStore("analyse --time 0 --rule standard", "h8 i9 i7"),
                HasSubstr(R"("chance":0.086,"depth":10,"engine":"other.db","line":["g9"])"));
}

TEST_F(ThirdRelease, AnUnfinishedProofWaitsToGoOn) {
    SessionFixture program(scratch);
    Settings settings(folders.settings());
    const ProofRun proof(program.controller, settings, std::make_shared<analysis::AnalysisStore>());
    ASSERT_NE(proof.goal(), nullptr);
    EXPECT_EQ(mainLineOf(*proof.goal()), "h8 h9 i9 g7");
}

TEST_F(ThirdRelease, TheDatabaseKnowsWhatEachImportBrought) {
    GameDatabase database =
        GameDatabase::open(FileNames::native(scratch.path("records/club.gomokudb"))).value();
    EXPECT_EQ(explored(database, after("h8", renju)).position().results,
              (ResultCounts{.games = 2, .blackWins = 1, .whiteWins = 1}));
    const auto inSpring = [&] {
        return database.sgf(database.games({.event = "春季"}).value()).value();
    };
    EXPECT_THAT(inSpring(), testing::AllOf(HasSubstr("C[直指]"), HasSubstr("C[花月]")));

    ASSERT_TRUE(database.remove(database.imports().value().at(1).id));
    EXPECT_THAT(inSpring(), testing::AllOf(HasSubstr("C[直指]"), Not(HasSubstr("C[花月]"))));
}

TEST_F(ThirdRelease, AMatchAndATuningKeepTheirResults) {
    EXPECT_EQ(call("match 2 1 --games 4 --resume @records/match.jsonl"), 0);
    EXPECT_THAT(out, HasSubstr("won 3, lost 1"));
    EXPECT_EQ(err, "") << "no game is played again";

    EXPECT_EQ(call("tune --steps 2 --pairs 1 --nodes 200 @records/tuning.jsonl"), 0);
    EXPECT_THAT(out, HasSubstr("costAgainstFourThree = 1.017"));
    EXPECT_EQ(err, "");
}

TEST_F(ThirdRelease, ShardsAreReadWhole) {
    expectWholeShards(9);
}

TEST_F(ThirdRelease, ItsWeightsGiveTheEstimateThatTheyGaveThen) {
    EXPECT_EQ(estimateOfWeights(), 81);
}

}  // namespace
}  // namespace gomoku::test
