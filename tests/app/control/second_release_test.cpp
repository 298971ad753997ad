#include <gmock/gmock.h>

#include "app/control/analysis/analyser.h"
#include "app/control/base/file_names.h"
#include "app/control/explorer/attached_sources.h"
#include "app/control/learn/course.h"
#include "app/control/learn/puzzle_book.h"
#include "app/control/play/play_settings.h"
#include "app/control/storage/history.h"
#include "app/print/marked_positions.h"
#include "core/coach/verdict.h"
#include "tests/core/database/stored_games.h"
#include "tests/support/released_files.h"
#include "tests/support/session_fixture.h"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

/// The files that version 0.2.0 wrote. Every later version must open them whole.
class SecondRelease : public ReleaseTest {
protected:
    SecondRelease() : ReleaseTest("0.2.0") {
        const QString editsOfLibrary = "data/games/" + scratch.list("data/games").last();
        QByteArray sgf = QByteArray::fromStdString(scratch.read(editsOfLibrary));
        const QByteArray changes =
            QRegularExpression(R"(XCHANGES\[(.*?)\])").match(sgf).captured(1).toLatin1();
        sgf.replace(changes, relocated(QByteArray::fromBase64(changes)).toBase64());
        scratch.write(editsOfLibrary, sgf.toStdString());
    }
};

TEST_F(SecondRelease, TheGameComesBackWithItsClocksAtEachTurn) {
    SessionFixture program(scratch);
    EXPECT_EQ(program.resume().mainLine(), "h8 i9 j10");
    EXPECT_EQ(program.controller->live().clock().left(Seat::Second), 603'332ms);
    program.controller->submit(SeatRequest::Resume);
    program.controller->undo();
    EXPECT_EQ(program.controller->live().clock().left(Seat::First), 600'000ms);
    EXPECT_EQ(program.controller->live().clock().left(Seat::Second), 604'361ms);
    EXPECT_EQ(program.session.scoreboard().against(3).losses, 1);
    EXPECT_EQ(program.problems, "");
}

TEST_F(SecondRelease, PastedTextAndAnEditedLibraryComeBackInTheirTabs) {
    SessionFixture program(scratch);
    Workspace& records = program.resume().workspace;
    const std::vector<GameTab>& tabs = records.tabs();
    ASSERT_EQ(tabs.size(), 3U);
    records.show(tabs[1].id);
    EXPECT_EQ(program.loaded().mainLine(), "h8 h9 i9 g7");

    EXPECT_TRUE(tabs[2].isUnsaved());
    records.show(tabs[2].id);
    const std::string sgf = program.loaded().sgf();
    EXPECT_EQ(program.controller->position().lastStone(), at("n2"));
    EXPECT_EQ(std::ranges::count(sgf, ';'), 1 + 1 + 100 + 100 * 101 + 2);
    EXPECT_THAT(sgf, testing::HasSubstr("C[天元]"));
    EXPECT_EQ(program.problems, "");
}

TEST_F(SecondRelease, EditsWaitForALibraryThatIsAwayAndThenNoLongerNeedIt) {
    const auto showLibrary = [](SessionFixture& program) -> SessionFixture& {
        program.resume();
        program.workspace.show(program.workspace.tabs().at(2).id);
        return program.loaded();
    };
    const QString library = scratch.path("records/library.lib");
    ASSERT_TRUE(QFile::rename(library, scratch.path("away")));
    {
        SessionFixture unplugged(scratch);
        EXPECT_THAT(showLibrary(unplugged).problems, testing::HasSubstr("library.lib"));
    }
    ASSERT_TRUE(QFile::rename(scratch.path("away"), library));
    for (int run = 0; run < 2; ++run) {
        SessionFixture program(scratch);
        EXPECT_EQ(std::ranges::count(showLibrary(program).sgf(), ';'), 1 + 1 + 100 + 100 * 101 + 2)
            << run;
        QFile::remove(library);
    }
}

TEST_F(SecondRelease, TheTerminalsNetworkGameKeepsItsLinks) {
    const RemotePlayer guest = guestOfTerminalGame("h8");
    EXPECT_EQ(guest.link, "http://127.0.0.1:15155/#a9400845d6d33c3beb837a4797d1e1d7");
    EXPECT_EQ(guest.watchLink, "http://127.0.0.1:15155/#7d9d05289bf6b4bde4d1e05bbb30346c");
}

TEST_F(SecondRelease, EarlierGamesAndMatchesKeepTheirResultsAndReviews) {
    const QStringList paths = History::paths(folders.history());
    ASSERT_EQ(paths.size(), 3);
    EXPECT_EQ(History::read(paths[1]).info.result.value().winner, Colour::White);
    const Record reviewed = readOne(Files::read(paths[2]).value());
    const coach::Review review =
        coach::storedReview(reviewed.tree, reviewed.tree.mainLine(), reviewed.rules.size);
    ASSERT_EQ(review.size(), 14U);
    EXPECT_EQ(toText(review[2].verdict),
              "0.911 0.784 inaccuracy g7 - threats i9 h7 g6 h9 h6 j7 k6");
    EXPECT_EQ(toText(review[10].verdict), "0.000 0.000 mistake f3 allows-win open-four b3 a3 f3");
    EXPECT_EQ(readAll(scratch.read("data/matches/" + scratch.list("data/matches").at(0))).size(),
              2U);
}

TEST_F(SecondRelease, TheRatingPuzzlesMistakesAndLessonsAreKept) {
    PuzzleBook book(folders);
    EXPECT_EQ(book.rating().value, 570);
    const course::Day due = std::chrono::sys_days(2026y / 12 / 31);
    book.progress().setToday(due - std::chrono::days(1));
    EXPECT_EQ(std::ranges::count(book.due(), PuzzleSet::Freestyle, &PuzzleId::set), 0);
    book.progress().setToday(due);
    EXPECT_EQ(std::ranges::count(book.due(), PuzzleSet::Freestyle, &PuzzleId::set), 1);
    EXPECT_EQ(book.puzzles(PuzzleSet::Mistakes).at(0).solution, points("l8"));

    GameController controller;
    Attempt attempt(controller);
    EXPECT_TRUE(Tutor(attempt, folders).isSolved({0, 1}));
}

TEST_F(SecondRelease, EveryOneOfItsPuzzlesIsStillBuiltIn) {
    EXPECT_EQ(puzzlesStillBuiltIn(), 2063);
}

TEST_F(SecondRelease, SettingsAreKept) {
    Settings settings(folders.settings());
    EXPECT_EQ(Settings::languageIn(folders.settings()), Language::Chinese);
    EXPECT_EQ(AnalysisSettings::of(settings).hashMegabytes, 128);
    EXPECT_EQ(userEngines(settings).at(0).label, "Example engine");
    EXPECT_EQ(lastSetup(settings).timeControl, (TimeControl{TimeControl::Kind::PerGame, 600s, 5s}));
    EXPECT_EQ(print::markedPositions(settings).at(0).puzzle.position.board().stoneCount(), 4);
    const AttachedSources sources(settings, folders.history(),
                                  [](const QString&) { return false; });
    ASSERT_EQ(sources.list().size(), 3U);
    EXPECT_EQ(sources.list()[1].name(), "club.gomokudb");
}

TEST_F(SecondRelease, TheDatabaseFindsAndFiltersItsGames) {
    GameDatabase database =
        GameDatabase::open(FileNames::native(scratch.path("records/club.gomokudb"))).value();
    const LookupResult findings = explored(database, after("h8", renju));
    EXPECT_EQ(findings.position().results,
              (ResultCounts{.games = 3, .blackWins = 1, .whiteWins = 1, .draws = 1}));
    EXPECT_EQ(findings.moves().at(0).results.games, 2);
    const std::vector<GameId> inSpring = database.games({.event = "春季"}).value();
    ASSERT_EQ(inSpring.size(), 2U);
    EXPECT_THAT(database.sgf(inSpring).value(), testing::HasSubstr("C[直指]"));
    EXPECT_EQ(database.imports().value().at(0).games, 3);
}

TEST_F(SecondRelease, AMatchAndATuningGoOn) {
    EXPECT_EQ(call("match 3 1 --games 6 --resume @records/match.jsonl"), 0);
    EXPECT_THAT(err, testing::StartsWith("5/6"));
    EXPECT_EQ(call("tune --steps 2 --pairs 1 --nodes 200 @records/tuning.jsonl"), 0);
    EXPECT_EQ(err, "");
}

TEST_F(SecondRelease, ShardsAreReadWhole) {
    expectWholeShards(9);
}

TEST_F(SecondRelease, ItsWeightsGiveTheEstimateThatTheyGaveThen) {
    EXPECT_EQ(estimateOfWeights(), 39);
}

}  // namespace
}  // namespace gomoku::test
