#include <set>

#include <gtest/gtest.h>

#include "app/control/base/settings.h"
#include "app/control/base/text.h"
#include "app/control/learn/course.h"
#include "app/control/learn/puzzle_book.h"
#include "app/control/play/play_settings.h"
#include "app/control/session.h"
#include "app/control/storage/history.h"
#include "core/coach/verdict.h"
#include "tests/support/openings.h"
#include "tests/support/released_files.h"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

/// The files that version 0.1.0 wrote. Every later version must open them whole.
class FirstRelease : public ReleaseTest {
protected:
    FirstRelease() : ReleaseTest("0.1.0") {}
};

TEST_F(FirstRelease, TheGameComesBackWithItsOpeningNamesAndClocks) {
    Session session(folders);
    CurrentGame& controller = session.workspace().currentGame();
    session.resume({});
    const Game& game = controller->game();
    EXPECT_EQ(game.rules(), rulesOf(OpeningRule::Soosyrv8));
    EXPECT_EQ(game.history(), actionsNamed("h8 h9 i9 black g7 3 white i8", Position(game.rules())));
    EXPECT_EQ(game.nameOf(Seat::First), "黑先");
    EXPECT_EQ(controller->live().clock().control(),
              (TimeControl{TimeControl::Kind::PerGame, 600s, 5s}));
    EXPECT_EQ(controller->live().clock().left(Seat::Second), 607'615ms);
    EXPECT_EQ(session.scoreboard().against(3).losses, 1);
}

TEST_F(FirstRelease, EarlierGamesKeepTheirResultsAndReviews) {
    const QStringList paths = History::paths(folders.history());
    ASSERT_EQ(paths.size(), 2);
    EXPECT_EQ(History::read(paths[1]).info.result.value().winner, Colour::White);
    const Record reviewed = readOne(Files::read(paths[0]).value());
    const coach::Review review =
        coach::storedReview(reviewed.tree, reviewed.tree.mainLine(), reviewed.rules.size);
    ASSERT_EQ(review.size(), 10U);
    EXPECT_EQ(toText(review[8].verdict), "1.000 1.000 missed-win l8 misses-win five l8");
}

TEST_F(FirstRelease, PuzzleProgressAndMistakesAreKept) {
    // Its two entries, one solved and one failed, are for lessons. Here they move to freestyle
    // puzzles.
    const QStringList keys =
        toQString(Files::read(scratch.path("puzzle-keys.txt")).value()).split('\n');
    QString progress = toQString(Files::read(folders.puzzleProgress()).value());
    progress.replace("683771116141971995", keys[100].trimmed())
        .replace("411578643933288902", keys[0].trimmed());
    ASSERT_TRUE(Files::write(folders.puzzleProgress(), progress.toStdString()));

    PuzzleBook book(folders);
    EXPECT_EQ(book.solvedCount(PuzzleSet::Freestyle), 1);
    ASSERT_EQ(std::ranges::count(book.due(), PuzzleSet::Freestyle, &PuzzleId::set), 1);
    const int failed = book.next(PuzzleSet::Freestyle).value();
    EXPECT_EQ(book.puzzles(PuzzleSet::Freestyle).at(failed).key(), keys[0].trimmed().toStdString());
    EXPECT_GT(book.rating().value, course::Rating().value) << "earlier results count towards it";
    EXPECT_EQ(book.puzzles(PuzzleSet::Mistakes).at(0).solution, points("l8"));
    EXPECT_EQ(book.puzzles(PuzzleSet::Mistakes).at(0).goal, coach::Goal::Win);
}

TEST_F(FirstRelease, TheLessonThatWasSolvedIsTickedInTheCourse) {
    GameController controller;
    Attempt attempt(controller);
    Tutor tutor(attempt, folders);
    tutor.resume();
    EXPECT_TRUE(tutor.isSolved({0, 1}));
    EXPECT_EQ(tutor.place(), (Tutor::Place{0, 2}));

    std::set<std::string> exercises;
    for (const course::Lesson& lesson : Course::lessons()) {
        for (const course::Page& page : lesson.pages) {
            if (page.isExercise()) exercises.insert(page.key());
        }
    }
    for (const Record& record :
         readAll(Files::read(GOMOKU_SOURCE_DIR "/resources/puzzles/lessons.sgf").value()))
        EXPECT_TRUE(exercises.contains(coach::Puzzle::of(record)->key()));
}

TEST_F(FirstRelease, SettingsAreKept) {
    const Settings settings(folders.settings());
    EXPECT_EQ(Settings::languageIn(folders.settings()), Language::Chinese);
    EXPECT_EQ(settings.theme(), Theme::Dark);
    EXPECT_TRUE(settings.isOn(Settings::Switch::MoveNumbers));
    EXPECT_EQ(userEngines(settings).at(0),
              (EngineProgram{"/opt/engines/pbrain-example", {"--threads", "2"}}));
    const GameSetup setup{rulesOf(OpeningRule::Soosyrv8),
                          {},
                          {{"黑先", "白后"}},
                          false,
                          {TimeControl::Kind::PerGame, 600s, 5s},
                          NamedOpening(3)};
    EXPECT_TRUE(lastSetup(settings) == setup);
}

}  // namespace
}  // namespace gomoku::test
