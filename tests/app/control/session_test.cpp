#include "app/control/session.h"

#include <QTest>

#include <gmock/gmock.h>

#include "app/control/base/settings.h"
#include "app/control/play/play_settings.h"
#include "tests/support/scratch.h"

namespace gomoku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// One run of the program, without its window.
struct Sitting {
    explicit Sitting(const Scratch& scratch) : session(controller, scratch.folders()) {
        QObject::connect(&session, &Session::failed,
                         [this](const QString& message) { problems += message.toStdString(); });
    }

    Sitting& resume() {
        session.resume({});
        return loaded();
    }
    Sitting& open(const Source& source) {
        session.open(source);
        return loaded();
    }
    Sitting& loaded() {
        EXPECT_TRUE(QTest::qWaitFor([&] { return !session.isLoading(); }, 60'000));
        return *this;
    }
    Sitting& play(const std::string& moves) {
        for (const Point point : points(moves)) controller.place(point);
        return *this;
    }
    [[nodiscard]] std::string mainLine() const { return mainLineOf(controller.game().record()); }

    std::string problems;
    GameController controller;
    Session session;
};

class SessionTest : public testing::Test {
protected:
    [[nodiscard]] std::string saved() const { return mainLineOf(readOne(scratch.read("data/current.sgf"))); }

    Scratch scratch;
};

TEST_F(SessionTest, TheGameIsSavedWithoutBeingAsked) {
    Sitting sitting(scratch);
    sitting.resume().play("h8 h9");
    ASSERT_TRUE(QTest::qWaitFor([&] { return QFile::exists(scratch.folders().state()); }, 60'000));
    EXPECT_EQ(saved(), "h8 h9");
}

TEST_F(SessionTest, TheGameComesBackWithItsPlayersAndPlace) {
    {
        Sitting first(scratch);
        first.controller.newGame({.rules = renju, .names = {{"甲", ""}}});
        first.play("h8 h9 h10 h11").controller.step(-2);
        first.controller.setPlayer(Seat::Second, {4});
    }
    Sitting second(scratch);
    EXPECT_EQ(second.resume().mainLine(), "h8 h9 h10 h11");
    EXPECT_EQ(second.controller.position().moveCount(), 2);
    EXPECT_EQ(second.controller.players()[Seat::Second].level, 4);
    EXPECT_EQ(second.controller.game().rules(), renju);
    EXPECT_EQ(second.controller.game().info().players[Colour::Black], "甲");
}

TEST_F(SessionTest, AGameNewerThanItsStateResumesAtItsEnd) {
    Sitting(scratch).resume().play("h8");
    scratch.write("data/current.sgf", "(;PW[Gomoku level 3];B[hh];W[aa])");
    Sitting second(scratch);
    EXPECT_EQ(second.resume().controller.position().moveCount(), 2);
    EXPECT_EQ(second.controller.players()[Seat::Second].level, 3);
}

TEST_F(SessionTest, OnlyGamesThatWerePlayedAreFiled) {
    {
        Sitting sitting(scratch);
        sitting.resume().play("h8").controller.newGame({});
        sitting.controller.newGame({});
        sitting.open({scratch.write("browsed.txt", "a1 a2")}).controller.newGame({});
        sitting.play("c3");
    }
    Sitting(scratch).controller.newGame({});
    Sitting(scratch).controller.newGame({});
    EXPECT_THAT(scratch.history(), ElementsAre("h8", "c3"));
}

TEST_F(SessionTest, ABrowsedFileIsRememberedByItsPathAndChangesOnlyOnSave) {
    const std::string original = "(;;B[hh];W[aa])(;;B[cc];W[dd])";
    const QString path = scratch.write("棋 谱.sgf", original);
    Sitting(scratch).open({.path = path, .index = 1}).controller.step(-1);
    EXPECT_EQ(scratch.read("data/current.sgf"), "(missing)");
    {
        Sitting second(scratch);
        EXPECT_EQ(second.resume().controller.position().lastStone(), at("c13"));
        second.play("a1");
    }
    EXPECT_EQ(scratch.read("棋 谱.sgf"), original);
    Sitting third(scratch);
    ASSERT_TRUE(third.resume().session.hasUnsavedChanges());
    third.session.save();
    third.session.flush();
    const std::vector<Record> games = readAll(scratch.read("棋 谱.sgf"));
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(mainLineOf(games[0]), "h8 a15");
    EXPECT_EQ(games[1].tree.moveCount(), 3U);
    EXPECT_FALSE(third.session.hasUnsavedChanges());
}

TEST_F(SessionTest, SavingIntoACollectionThatHasChangedIsRefused) {
    Sitting sitting(scratch);
    sitting.open({scratch.write("two.sgf", "(;)(;)")}).play("h8");
    scratch.write("two.sgf", "(;)(;)(;)");
    sitting.session.save();
    sitting.session.flush();
    EXPECT_THAT(sitting.problems, HasSubstr("has changed"));
    EXPECT_EQ(scratch.read("two.sgf"), "(;)(;)(;)");
}

TEST_F(SessionTest, ABrokenOrCancelledFileLeavesTheGame) {
    Sitting sitting(scratch);
    sitting.resume().play("h8").open({scratch.write("bad.sgf", "(;\n;B[zz])")});
    EXPECT_THAT(sitting.problems, HasSubstr("bad.sgf, line 2, column 4"));
    sitting.session.open({scratch.write("good.sgf", "(;;B[aa])")});
    sitting.session.cancelLoading();
    sitting.session.flush();
    QCoreApplication::processEvents();
    EXPECT_EQ(sitting.mainLine(), "h8");
}

TEST_F(SessionTest, DamagedFilesAreSetAsideAndTheProgramStarts) {
    for (const char* name :
         {"data/current.sgf", "data/state.json", "data/scoreboard.json", "config/settings.json"}) {
        scratch.write(name, "(;B[h");
    }
    Sitting sitting(scratch);
    sitting.resume().play("h8").session.flush();
    EXPECT_EQ(saved(), "h8");
    EXPECT_THAT(sitting.problems, HasSubstr("current.sgf was damaged"));
    ASSERT_EQ(scratch.list("data", "*.damaged-*").size(), 3);
    EXPECT_EQ(scratch.read("data/" + scratch.list("data", "current.sgf.damaged-*").front()), "(;B[h");
    EXPECT_FALSE(Settings(scratch.folders().settings()).loadProblem().isEmpty());
    EXPECT_EQ(scratch.list("config", "*.damaged-*").size(), 1);
}

TEST_F(SessionTest, AGameThatCannotBeFiledIsNotOverwritten) {
    scratch.write("data/games", "a file where the folder should be");
    Sitting sitting(scratch);
    sitting.resume().play("h8").session.flush();
    sitting.controller.newGame({});
    EXPECT_FALSE(sitting.play("a1").session.flush());
    EXPECT_THAT(sitting.problems, HasSubstr("could not be saved"));
    EXPECT_EQ(saved(), "h8");

    QFile::remove(scratch.path("data/games"));
    EXPECT_TRUE(sitting.session.flush());
    EXPECT_THAT(scratch.history(), ElementsAre("h8"));
    EXPECT_EQ(saved(), "a1");
}

TEST_F(SessionTest, SavingToAMissingFolderSaysSo) {
    Sitting sitting(scratch);
    sitting.resume().play("h8").session.saveAs(scratch.path("nowhere/game.sgf"));
    sitting.session.flush();
    EXPECT_THAT(sitting.problems, HasSubstr("Its folder does not exist"));
    EXPECT_EQ(sitting.mainLine(), "h8");
}

TEST_F(SessionTest, TwoWindowsKeepTheirOwnGames) {
    Sitting first(scratch);
    first.resume().play("h8").session.flush();
    Sitting second(scratch);
    second.resume().play("a1").session.flush();
    second.play("a2").controller.newGame({});
    second.play("c3").session.flush();
    EXPECT_EQ(saved(), "h8");
    EXPECT_THAT(scratch.history(), testing::UnorderedElementsAre("a1 a2", "c3"));
}

TEST_F(SessionTest, AGameAgainstTheComputerIsScoredOnce) {
    Sitting sitting(scratch);
    for (int game = 0; game < 3; ++game) {
        EXPECT_EQ(sitting.session.scoreboard().suggestionAfter(2), std::nullopt);
        sitting.controller.newGame(GameSetup::firstLaunch());
        sitting.play("h8").controller.resign();
        sitting.controller.undo();
        sitting.controller.resign();
    }
    Scoreboard stored(scratch.folders().scoreboard());
    EXPECT_EQ(stored.against(2).losses, 3);
    EXPECT_EQ(stored.suggestionAfter(2), 1);
    ASSERT_TRUE(stored.add(2, Scoreboard::GameResult::Win) && stored.add(2, Scoreboard::GameResult::Win));
    EXPECT_EQ(stored.suggestionAfter(2), 3);
}

}  // namespace
}  // namespace gomoku::test
