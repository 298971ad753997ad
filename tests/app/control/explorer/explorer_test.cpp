#include "app/control/explorer/explorer.h"

#include <QTest>

#include <gmock/gmock.h>

#include "app/control/explorer/database_jobs.h"
#include "app/control/explorer/explorer_words.h"
#include "tests/support/await.h"
#include "tests/support/scratch.h"

namespace gomoku::test {
namespace {

/// The explorer of one run of the program.
struct ExplorerRun {
    explicit ExplorerRun(const Scratch& scratch)
        : settings(scratch.folders().settings()),
          sources(settings, scratch.folders().history(),
                  [](const QString& path) { return path.endsWith("open.sgf"); }) {
        controller.open(Document(), {}, Mode::Study);
        sources.setWatched(true);
        explorer.setActive(true);
        QObject::connect(&jobs, &DatabaseJobs::finished, [this](const Result<QString>& outcome) {
            said = outcome ? *outcome : outcome.error();
        });
        QObject::connect(&jobs, &DatabaseJobs::imported,
                         [this](const Result<ImportReport>& report) {
                             said = report ? report->summary() : report.error();
                         });
    }

    void awaitExplorer(const std::function<bool()>& condition, Here here = Here::current()) {
        const auto isMet = [&] {
            sources.check();
            return condition() && !explorer.isBusy() && !jobs.isBusy();
        };
        await("the explorer's answer", isMet, here);
    }

    /// Once every source has been loaded and asked.
    const Explorer::Answer& answer() {
        awaitExplorer([this] {
            return std::ranges::none_of(sources.list(), [](const AttachedSource& source) {
                return source.isOn && source.state == AttachedSource::State::Loading;
            });
        });
        return explorer.answer();
    }
    int games() { return answer().findings.position().results.games; }

    void play(const std::string& moves) {
        for (const Point point : points(moves)) controller.place(point);
    }

    Translations translations{Language::English};
    Settings settings;
    GameController controller;
    CurrentGame current{controller};
    AttachedSources sources;
    Explorer explorer{current, sources};
    DatabaseJobs jobs{sources};
    QString said;
};

class ExplorerTest : public testing::Test {
protected:
    void importClubGames() {
        run.jobs.import(
            database,
            {scratch.write("club.sgf",
                           "(;GM[4]PB[Иванов]PW[曹冬]RE[B+];B[hh];W[hg];B[ig];W[gi];B[jf])"
                           "(;GM[4]PB[Tõnu]PW[Иванов]RE[W+];B[hh];W[hg];B[ig];W[ih])")},
            {});
        run.answer();
    }

    Scratch scratch;
    QString database = scratch.path("对局.gomokudb");
    ExplorerRun run{scratch};
};

TEST_F(ExplorerTest, JoinsOwnGamesADatabaseAndALibrary) {
    scratch.write("data/games/1.sgf", "(;GM[4]RE[W+];B[hh];W[hg];B[gg];W[ii])");
    scratch.write("data/games/open.sgf", "(;GM[4];B[hh];W[hg];B[gg])");
    scratch.write("data/games/2.sgf", "not a game");
    importClubGames();
    run.sources.attach(
        {scratch.write("tree.sgf", "(;GM[4];B[hh];W[hg];B[ig]LB[gi:a](;W[gi]C[best])(;W[aa]))")});
    run.play("g9 h9 h8");
    run.awaitExplorer([this] { return run.games() == 3; });

    const Explorer::Answer& answer = run.answer();
    const std::vector<LookupMove> moves = answer.findings.moves();
    ASSERT_EQ(moves.size(), 3U);
    EXPECT_EQ(moves[0].point, at("i7"));
    EXPECT_EQ(moves[0].results, (ResultCounts{2, 1, 1, 0}));
    EXPECT_EQ(ExplorerWords::bySource(answer, moves[0]),
              "My games · 1 game: Black won 0, White won 1, 0 drawn\n"
              "对局.gomokudb · 1 game: Black won 1, White won 0, 0 drawn\n"
              "tree.sgf · a · best");
    EXPECT_EQ(answer.games.size(), 3U);

    run.sources.setOn(scratch.folders().history(), false);
    EXPECT_EQ(run.games(), 2);
}

TEST_F(ExplorerTest, RemembersItsSourcesAndNamesOneThatIsMissing) {
    importClubGames();
    run.sources.attach({database, scratch.path("./对局.gomokudb")});
    run.sources.setOn(database, false);
    run.answer();
    ASSERT_TRUE(QFile::copy(database, scratch.path("copy")));
    run.sources.attach({scratch.path("gone.gomokudb"), scratch.write("bad.sgf", "(;B[zz])")});

    ExplorerRun next(scratch);
    EXPECT_EQ(next.games(), 0);
    ASSERT_EQ(next.sources.list().size(), 4U);
    EXPECT_FALSE(next.sources.list()[1].isOn);
    EXPECT_EQ(ExplorerWords::absence(next.sources.list()[2]), "gone.gomokudb is missing.");
    EXPECT_TRUE(next.sources.list()[3].problem.contains("zz"));
    EXPECT_FALSE(QFile::exists(scratch.path("gone.gomokudb")));

    ASSERT_TRUE(QFile::rename(scratch.path("copy"), scratch.path("gone.gomokudb")));
    next.awaitExplorer([&] { return next.games() == 2; });
    next.sources.detach(scratch.path("gone.gomokudb"));
    EXPECT_EQ(next.games(), 0);
}

TEST_F(ExplorerTest, ReadsALibraryInTheEncodingChosenForIt) {
    const QString path = scratch.write("big5.sgf", "(;GM[4]C[\xAA\xE1\xA4\xEB];B[hh])");
    run.sources.attach({path});
    EXPECT_NE(run.answer().findings.position().comment(), "花月");
    run.sources.setEncoding(path, "Big5");
    EXPECT_EQ(run.answer().findings.position().comment(), "花月");
}

TEST_F(ExplorerTest, TheFiguresFollowAFilterInAnyScript) {
    importClubGames();
    for (const auto& [player, games] :
         {std::pair("иванов", 2), {"tonu", 1}, {"ＴＯＮＵ", 1}, {"曹", 1}, {"%", 0}}) {
        run.explorer.setFilter({.player = player});
        EXPECT_EQ(run.games(), games) << player;
        EXPECT_EQ(std::ssize(run.answer().games), games);
    }
}

TEST_F(ExplorerTest, FetchesAGameTurnedToTheBoardAtThePosition) {
    importClubGames();
    run.play("i7 i8 h8");
    std::optional<Game> fetched;
    QObject::connect(&run.explorer, &Explorer::gameFetched,
                     [&](const Game& game) { fetched = game; });
    run.explorer.fetch(run.answer().games.at(1));
    run.awaitExplorer([&] { return fetched.has_value(); });
    EXPECT_EQ(mainLineOf(fetched->record()), "h8 i8 i7 g9 j6");
    EXPECT_EQ(fetched->position().board(), run.controller.position().board());
}

TEST_F(ExplorerTest, OffersTheMirrorImageThatTheRecordHasAndNoStaleMove) {
    importClubGames();
    run.play("h8 g8");
    run.controller.step(-1);
    const LookupMove move = run.answer().findings.moves().at(0);
    EXPECT_EQ(move.point, at("g8"));
    run.controller.step(-1);
    run.explorer.play(move);
    EXPECT_EQ(run.controller.game().tree().moveCount(), 2U);
}

TEST_F(ExplorerTest, ListsManyGamesAPageAtATime) {
    std::string games;
    for (int game = 0; game < 250; ++game) games += "(;GM[4];B[hh])";
    run.sources.attach({scratch.write("many.sgf", games)});
    for (const std::size_t listed : {100, 200, 250}) {
        EXPECT_EQ(run.answer().games.size(), listed);
        EXPECT_EQ(run.explorer.hasMoreGames(), listed < 250);
        run.explorer.listMoreGames();
    }
}

TEST_F(ExplorerTest, ExportsASelectionAndRemovesAnImport) {
    importClubGames();
    run.jobs.exportGames(scratch.path("found.sgf.gz"), {}, after("h8 h9 g9 i7"));
    run.answer();
    EXPECT_EQ(run.said, "Exported 1 game to found.sgf.gz.");
    EXPECT_EQ(mainLineOf(readOne(scratch.read("found.sgf.gz"))), "h8 h9 i9 g7 j10");

    run.jobs.exportGames(scratch.path("won.sgf"), {.result = GameResult::WhiteWins}, std::nullopt);
    run.answer();
    EXPECT_EQ(readOne(scratch.read("won.sgf")).info.players[Colour::Black], "Tõnu");
    run.jobs.exportGames(scratch.path("none.sgf"), {.player = "nobody"}, std::nullopt);
    run.answer();
    EXPECT_EQ(run.said, "There are no such games to export.");

    run.jobs.removeImport(database,
                          ImportSummary(run.sources.list().at(1).loaded->imports().at(0)));
    EXPECT_EQ(run.games(), 0);
    EXPECT_EQ(run.said, "Removed 2 games.");
}

TEST_F(ExplorerTest, AnImportThatIsStoppedHalfwayAddsNothing) {
    importClubGames();
    std::stop_source stop;
    const auto stopHalfway = [&](double share) {
        if (share >= 0.5) stop.request_stop();
    };
    const auto report =
        Importing::run(database, {scratch.write("a.txt", "a1"), scratch.write("b.txt", "b2")},
                       {.stop = stop.get_token(), .progress = stopHalfway});
    ASSERT_FALSE(report);
    EXPECT_TRUE(report.error().startsWith("Cancelled."));
    EXPECT_EQ(ExplorerSource::ofFile(database, {}).value()->report().added, 2);
}

}  // namespace
}  // namespace gomoku::test
