#include <gmock/gmock.h>

#include "app/control/base/file_names.h"
#include "tests/benchmarks/generated_files.h"
#include "tests/support/sitting.h"

namespace gomoku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SeveralRecords : public testing::Test {
protected:
    /// "*" follows one that is unsaved, and the one on the board is in brackets.
    static std::string barOf(Sitting& sitting) {
        QStringList names;
        for (const GameTab& record : sitting.workspace.tabs()) {
            const QString name = sitting.workspace.nameOf(record) + (record.isUnsaved() ? "*" : "");
            names << (record.id == sitting.workspace.front().id ? '[' + name + ']' : name);
        }
        return names.join(", ").toStdString();
    }
    static Workspace::Id idAt(Sitting& sitting, int index) {
        return sitting.workspace.tabs().at(index).id;
    }
    static Sitting& show(Sitting& sitting, int index) {
        sitting.workspace.show(idAt(sitting, index));
        return sitting.loaded();
    }

    Scratch scratch;
    QString one = scratch.write("one.sgf", "(;;B[aa])");
    QString two = scratch.write("two.sgf", "(;;B[bb])");
};

TEST_F(SeveralRecords, EachHasItsOwnUndoAndFile) {
    Sitting sitting(scratch);
    sitting.resume().open({one}).play("h8").open({two}).play("c3 c4");
    EXPECT_EQ(barOf(sitting), "one.sgf*, [two.sgf*]");
    show(sitting, 0).controller->undo();
    EXPECT_EQ(barOf(sitting), "[one.sgf], two.sgf*");
    show(sitting, 1).save();
    EXPECT_EQ(mainLineOf(readOne(scratch.read("two.sgf"))), "b14 c3 c4");
    show(sitting, 0).controller->redo();
    EXPECT_EQ(sitting.mainLine(), "a15 h8");
}

TEST_F(SeveralRecords, AGameWaitsWithItsClocksStoppedAndStillCounts) {
    using namespace std::chrono_literals;
    Sitting sitting(scratch);
    sitting.workspace.newGame(
        {.players = {{Player{}, Player{3}}}, .timeControl = {TimeControl::Kind::PerGame, 60s}});
    sitting.play("h8 h9").now += 10s;
    sitting.open({one}).now += 500s;
    sitting.workspace.show(sitting.workspace.gameToPlay());
    EXPECT_TRUE(sitting.controller->live().isPaused());
    EXPECT_EQ(sitting.controller->live().clock().left(Seat::First), 50s);
    sitting.controller->submit(SeatRequest::Resume);
    sitting.play("h10 h11 h12");
    EXPECT_EQ(sitting.session.scoreboard().against(3).wins, 1);
}

TEST_F(SeveralRecords, AGameWithSomeoneElsewhereStaysOnTheBoard) {
    Sitting sitting(scratch);
    sitting.resume().open({one}).play("c3");
    sitting.workspace.newGame({.players = {{Player{}, Player{.remote = RemotePlayer{}}}}});
    sitting.session.flush();
    sitting.open({two}).open({one}).open(
        {scratch.path("data/games/" + scratch.list("data/games").front())});
    EXPECT_EQ(barOf(sitting), "one.sgf*, [Current game], two.sgf");
    EXPECT_EQ(show(sitting, 2).mainLine(), "b14");
}

TEST_F(SeveralRecords, AllComeBackAtTheNextStartAndAfterAKill) {
    const Scratch afterKill;
    const auto check = [](const Scratch& home) {
        Sitting sitting(home);
        EXPECT_EQ(barOf(sitting.resume()), "Current game, [one.sgf*], Untitled, two.sgf");
        EXPECT_EQ(sitting.mainLine(), "a15 c3");
        EXPECT_EQ(show(sitting, 0).mainLine(), "h8 h9");
        EXPECT_EQ(sitting.controller->mode(), Mode::Play);
        EXPECT_EQ(show(sitting, 2).mainLine(), "d4 e5");
        EXPECT_EQ(show(sitting, 3).controller->game().depth(), 0U);
        EXPECT_EQ(sitting.problems, "");
    };
    {
        Sitting first(scratch);
        first.resume().play("h8 h9").open({one}).play("c3").files.openPasted("d4 e5");
        first.loaded().open({two}).controller->step(-1);
        show(first, 1).session.flush();
        EXPECT_EQ(mainLineOf(readOne(scratch.read("data/current.sgf"))), "a15 c3");
        afterKill.copyDataOf(scratch);
    }
    check(afterKill);
    check(scratch);
}

TEST_F(SeveralRecords, WithoutTheStateFileEditedOnesAreAmongTheEarlierGames) {
    Sitting(scratch).resume().play("h8").open({one}).play("c3").open({two});
    scratch.write("data/state.json", "{");
    Sitting(scratch).resume();
    EXPECT_THAT(scratch.history(), testing::UnorderedElementsAre("h8", "a15 c3"));
}

TEST_F(SeveralRecords, SwitchingLeavesNoCopiesAndClosingFilesOnlyWhatWasEdited) {
    Sitting sitting(scratch);
    sitting.resume().play("h8").open({one}).files.openPasted("d4 e5");
    sitting.loaded();
    for (const int index : {0, 1, 2, 0, 2, 1}) show(sitting, index).session.flush();
    for (const int index : {2, 1, 0}) sitting.workspace.close(idAt(sitting, index));
    sitting.session.flush();
    EXPECT_EQ(barOf(sitting), "[Untitled]");
    EXPECT_THAT(scratch.history(), ElementsAre("h8"));
    EXPECT_THAT(scratch.list("data/open"), IsEmpty());
}

TEST_F(SeveralRecords, ANewGameEndsTheLastGameButNoStudy) {
    {
        Sitting sitting(scratch);
        sitting.resume().play("h8").open({one}).workspace.newGame({});
        EXPECT_EQ(barOf(sitting), "one.sgf, [Current game]");
        sitting.play("j10");
        show(sitting, 0).play("c3");
    }
    // As when the command line names a rule.
    Sitting second(scratch);
    second.workspace.newGame({});
    EXPECT_EQ(barOf(second), "one.sgf*, [Current game]");
    EXPECT_EQ(show(second, 0).mainLine(), "a15 c3");
    second.session.flush();
    EXPECT_THAT(scratch.history(), testing::UnorderedElementsAre("h8", "j10"));
}

TEST_F(SeveralRecords, AFileThatIsOpenAlreadyIsShownWithItsEdits) {
    Sitting sitting(scratch);
    sitting.resume().open({one}).play("h8").open({two}).open({scratch.path("./one.sgf")});
    EXPECT_EQ(barOf(sitting), "[one.sgf*], two.sgf");
    sitting.open({two}).session.flush();
    sitting.open({scratch.path("data/games/" + scratch.list("data/games").front())});
    EXPECT_EQ(barOf(sitting), "[one.sgf*], two.sgf");
}

TEST_F(SeveralRecords, TwoGamesOfOneFileCanBothBeSaved) {
    const QString both = scratch.write("both.sgf", "(;;B[aa])(;;B[bb])");
    {
        Sitting first(scratch);
        first.resume().open({both}).play("h8").files.openGame(1);
        first.play("j10");
        EXPECT_EQ(barOf(first), "both.sgf #1*, [both.sgf #2*]");
    }
    Sitting second(scratch);
    show(second.resume().save(), 0).save();
    show(second, 1).play("k11").save();
    EXPECT_EQ(second.conflicts, 0);
    const std::vector<Record> games = readAll(scratch.read("both.sgf"));
    EXPECT_EQ(mainLineOf(games.at(0)) + ", " + mainLineOf(games.at(1)), "a15 h8, b14 j10 k11");
}

TEST_F(SeveralRecords, ASaveEndsWellAfterItsRecordHasLeftTheBoard) {
    Sitting sitting(scratch);
    sitting.resume().open({one}).open({two}).play("h8").files.save();
    sitting.workspace.show(idAt(sitting, 0));
    sitting.files.finishSaving();
    EXPECT_EQ(barOf(sitting), "[one.sgf], two.sgf");
    sitting.saveAs(two).agree();
    EXPECT_EQ(show(sitting, 1).mainLine(), "b14 h8");
    EXPECT_TRUE(sitting.controller->document().isUnsaved()) << "its file now holds another record";
}

TEST_F(SeveralRecords, AFileThatHasGoneIsNamedAndCostsNoOtherRecord) {
    Sitting(scratch).resume().play("h8").open({one}).open({two});
    QFile::remove(two);
    Sitting sitting(scratch);
    EXPECT_EQ(barOf(sitting.resume()), "[Current game], one.sgf, two.sgf");
    EXPECT_THAT(sitting.problems, HasSubstr("two.sgf"));
    scratch.write("two.sgf", "(;;B[bb])");
    EXPECT_EQ(show(sitting, 2).mainLine(), "b14");
}

TEST_F(SeveralRecords, ALargeRecordOnItsWayBackSurvivesOpeningAnother) {
    const QString large = scratch.write("large.lib", generatedLibrary(300'000));
    Sitting(scratch).resume().open({large}).play("o1");
    Sitting sitting(scratch);
    sitting.session.resume({});
    ASSERT_TRUE(sitting.files.isLoading());
    EXPECT_EQ(barOf(sitting.open({one})), "large.lib*, [one.sgf]");
    EXPECT_EQ(show(sitting, 0).controller->position().lastStone(), at("o1"));
}

TEST_F(SeveralRecords, VisitsReplaceEachOtherAndBackReturns) {
    Sitting sitting(scratch);
    Workspace& records = sitting.resume().open({one}).workspace;
    records.visit(Game(readOne("h8 h9")));
    records.visit(Game(readOne("(;PB[甲]PW[乙];B[hh])")));
    EXPECT_EQ(barOf(sitting), "one.sgf, [甲 – 乙]");
    records.goBack();
    EXPECT_EQ(barOf(sitting), "[one.sgf]");
    EXPECT_FALSE(records.canGoBack());

    records.visit(Game(readOne("h8 h9")));
    sitting.play("a1");
    records.goBack();
    EXPECT_EQ(barOf(sitting), "[one.sgf], Untitled*");
}

TEST_F(SeveralRecords, TheStateFileCannotHaveAnotherFileRemoved) {
    scratch.write("data/state.json", R"({"version": 1, "records": [{"kept": "../one.sgf"}]})");
    Sitting sitting(scratch);
    EXPECT_EQ(barOf(sitting.resume()), "[Current game]");
    sitting.session.flush();
    EXPECT_TRUE(QFile::exists(one));
}

TEST_F(SeveralRecords, SaveAsOntoTheOwnFileNoticesAChangeFromOutsideOnce) {
    Sitting sitting(scratch);
    sitting.resume().open({one}).play("h8");
    scratch.write("one.sgf", "(;;B[cc])");
    sitting.saveAs(one);
    EXPECT_EQ(sitting.conflicts, 1);
    EXPECT_EQ(scratch.read("one.sgf"), "(;;B[cc])");
    sitting.saveAs(one);
    EXPECT_THAT(sitting.losses, HasSubstr("would be lost"));
    sitting.agree();
    EXPECT_EQ(mainLineOf(readOne(scratch.read("one.sgf"))), "a15 h8");
}

TEST_F(SeveralRecords, AnotherNameForTheSameFileGetsTheSameWarning) {
    const QString older = scratch.write("older.sgf", "(;C[\xBB\xA8\xD4\xC2];B[aa])");
    std::filesystem::create_hard_link(FileNames::native(older),
                                      FileNames::native(scratch.path("link.sgf")));
    Sitting sitting(scratch);
    sitting.resume().open({older}).play("h8").saveAs(scratch.path("link.sgf"));
    EXPECT_THAT(sitting.losses, HasSubstr("will be saved as UTF-8"));
}

}  // namespace
}  // namespace gomoku::test
