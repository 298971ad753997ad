#include "app/control/session.h"

#include <QDirIterator>
#include <QTest>

#include <gmock/gmock.h>

#include "app/control/base/settings.h"
#include "app/control/play/play_settings.h"
#include "tests/benchmarks/generated_files.h"
#include "tests/support/scarcity.h"
#include "tests/support/sitting.h"

namespace gomoku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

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
    ASSERT_TRUE(third.resume().controller.document().isUnsaved());
    third.session.files().save();
    third.session.flush();
    const std::vector<Record> games = readAll(scratch.read("棋 谱.sgf"));
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(mainLineOf(games[0]), "h8 a15");
    EXPECT_EQ(games[1].tree.moveCount(), 3U);
    EXPECT_FALSE(third.controller.document().isUnsaved());
}

TEST_F(SessionTest, ABrokenOrCancelledFileLeavesTheGame) {
    Sitting sitting(scratch);
    sitting.resume().play("h8").open({scratch.write("bad.sgf", "(;\n;B[zz])")});
    EXPECT_THAT(sitting.problems, HasSubstr("bad.sgf, line 2, column 4"));
    sitting.session.files().open({scratch.write("good.sgf", "(;;B[aa])")});
    sitting.session.files().cancelLoading();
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
    sitting.resume().play("h8").session.files().saveAs(scratch.path("nowhere/game.sgf"));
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

TEST_F(SessionTest, ALockThatNoRunningProgramHoldsIsTakenOver) {
    for (const char* lock : {"", "junk", "1\ngomoku\nanother-machine\nanother-id\nanother-boot\n"}) {
        scratch.write("data/current.lock", lock);
        QFile::remove(scratch.folders().currentGame());
        Sitting(scratch).resume().play("h8");
        EXPECT_EQ(Sitting(scratch).resume().mainLine(), "h8") << lock;
    }
}

TEST_F(SessionTest, WhatALaterVersionKeptIsLeftAloneAndTheGameIsKeptElsewhere) {
    const std::string state = R"({"version": 2, "boards": []})";
    scratch.write("data/state.json", state);
    scratch.write("data/current.sgf", "(;;B[aa])");
    {
        Sitting sitting(scratch);
        sitting.resume().play("h8");
        EXPECT_THAT(sitting.problems, HasSubstr("newer version"));
    }
    EXPECT_EQ(scratch.read("data/state.json"), state);
    EXPECT_EQ(scratch.read("data/current.sgf"), "(;;B[aa])");
    EXPECT_THAT(scratch.history(), ElementsAre("h8"));
}

TEST_F(SessionTest, PastedScrapsComeBackButAreFiledOnlyOnceEdited) {
    const auto paste = [](Sitting& sitting, const char* text) {
        sitting.files.openPasted(text);
        sitting.loaded();
    };
    {
        Sitting sitting(scratch);
        paste(sitting.resume(), "(;;B[aa])(;;B[bb])");
        EXPECT_EQ(sitting.files.gameCount(), 2);
        sitting.files.openGame(1);
        EXPECT_EQ(sitting.mainLine(), "b14");
        paste(sitting, "c3 d4");
        sitting.play("e5");
        paste(sitting, "f6");
    }
    EXPECT_EQ(Sitting(scratch).resume().mainLine(), "f6");
    Sitting(scratch).controller.newGame({});
    EXPECT_THAT(scratch.history(), ElementsAre("c3 d4 e5"));
}

TEST_F(SessionTest, AReviewedEarlierGameIsNotFiledASecondTime) {
    Sitting sitting(scratch);
    sitting.resume().play("h8 h9").controller.newGame({});
    sitting.session.flush();
    sitting.open({scratch.path("data/games/" + scratch.list("data/games").front())});
    sitting.controller.storeReview({{.node = sitting.controller.game().cursor(), .number = 2}});
    EXPECT_TRUE(sitting.controller.document().isUnsaved());
    sitting.controller.newGame({});
    sitting.session.flush();
    EXPECT_THAT(scratch.history(), ElementsAre("h8 h9"));
}

#if defined(__GLIBC__)
TEST_F(SessionTest, TheGameIsKeptAndComesBackWithNoThreadToSpare) {
    const NoMoreThreads shortage;
    {
        Sitting sitting(scratch);
        std::string message;
        QObject::connect(&sitting.controller, &GameController::failed,
                         [&](const QString& text) { message = text.toStdString(); });
        sitting.resume(GameSetup::firstLaunch()).play("h8");
        EXPECT_THAT(message, HasSubstr("no thread to spare"));
        EXPECT_FALSE(sitting.controller.isThinking());
    }
    EXPECT_EQ(Sitting(scratch).resume().mainLine(), "h8");
}
#endif

class LargeLibrary : public SessionTest {
protected:
    static void edit(Sitting& sitting) {
        sitting.controller.step(3);
        sitting.play("o1").controller.edit([](Game& game) { game.setComment("新变化"); });
    }
    [[nodiscard]] qint64 bytesKept() const {
        qint64 bytes = 0;
        for (QDirIterator files(scratch.path("data"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            bytes += files.nextFileInfo().size();
        return bytes;
    }

    QString path = scratch.write("large.lib", generatedLibrary(30'000));
};

TEST_F(LargeLibrary, AnEditIsKeptByItselfAndComesBackInPlace) {
    std::string edited;
    {
        Sitting first(scratch);
        edit(first.open({path}));
        edited = first.sgf();
    }
    EXPECT_LT(bytesKept(), 4000);
    Sitting second(scratch);
    EXPECT_TRUE(second.resume().sgf() == edited);
    EXPECT_EQ(second.controller.game().notes().comment, "新变化");
    EXPECT_TRUE(second.controller.document().isUnsaved());

    second.controller.newGame({});
    second.session.flush();
    EXPECT_LT(bytesKept(), 4000);
    second.open({scratch.path("data/games/" + scratch.list("data/games").front())});
    EXPECT_TRUE(second.sgf() == edited);
    EXPECT_EQ(second.files.source().value().path, path);
}

TEST_F(LargeLibrary, EditsMadeAfterASaveAreKeptAgainstTheSavedFile) {
    for (const char* name : {"copy.lib", "copy.sgf.gz"}) {
        std::string edited;
        {
            Sitting first(scratch);
            edit(first.open({path}));
            first.saveAs(scratch.path(name)).controller.undo();
            first.play("o2");
            edited = first.sgf();
        }
        EXPECT_LT(bytesKept(), 8000) << name;
        EXPECT_TRUE(Sitting(scratch).resume().sgf() == edited) << name;
    }
}

TEST_F(LargeLibrary, TheEditedLinesOutliveTheLibrary) {
    {
        Sitting first(scratch);
        edit(first.open({path}));
    }
    scratch.write("large.lib", generatedLibrary(20'000));
    Sitting second(scratch);
    EXPECT_THAT(second.resume().sgf(), HasSubstr("新变化"));
    EXPECT_THAT(second.problems, HasSubstr("has changed or gone"));
}

TEST_F(LargeLibrary, OnlyOurOwnFilesCanSendUsOnToAnother) {
    {
        Sitting first(scratch);
        edit(first.open({path}));
    }
    const QString copy = scratch.write("received.sgf", scratch.read("data/current.sgf"));
    EXPECT_LT(Sitting(scratch).open({copy}).controller.game().tree().moveCount(), 10U);
}

}  // namespace
}  // namespace gomoku::test
