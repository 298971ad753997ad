
#include <QJsonArray>
#include <QJsonDocument>

#include <gmock/gmock.h>

#include "tests/support/terminal.h"

namespace gomoku::test {
namespace {

class DatabaseCommandsTest : public TerminalTest {
protected:
    QJsonObject explore(const QString& source, std::string_view position) {
        scratch.write("position.txt", position);
        EXPECT_EQ(call("explore @" + source + " @position.txt --json"), 0) << err;
        return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
    }
};

TEST_F(DatabaseCommandsTest, ImportsSeveralFormatsAndExploresThem) {
    scratch.write("a.sgf",
                  "(;GM[4]RE[B+];B[hh];W[hg];B[ig];W[gi])(;GM[4]RE[0];B[hh];W[hg];B[gg];W[ii])");
    scratch.write("b.txt", "h8 h9 i9 j10");
    EXPECT_EQ(call("import @对局.gomokudb @a.sgf @b.txt @a.sgf --json"), 0);
    EXPECT_EQ(out, "{\"added\":3,\"duplicates\":2,\"skipped\":0}\n");

    explore("对局.gomokudb", "g9 h9 h8");
    EXPECT_EQ(out, R"({"black_wins":1,"comment":"","draws":1,"games":3,"moves":[)"
                   R"({"black_wins":1,"comment":"","draws":1,"games":2,)"
                   R"("label":"","point":"i7","white_wins":0},)"
                   R"({"black_wins":0,"comment":"","draws":0,"games":1,)"
                   R"("label":"","point":"f10","white_wins":0})"
                   R"(],"white_wins":0})"
                   "\n");
    EXPECT_EQ(explore("对局.gomokudb", "black=h8,g9 white=h9 turn=white")["games"], 3);
    EXPECT_EQ(explore("对局.gomokudb", "black=h8,g9 white=h9 turn=black")["games"], 0);

    scratch.write("position.txt", "h8 h9 i9");
    EXPECT_EQ(call("explore @对局.gomokudb @position.txt"), 0);
    EXPECT_EQ(out,
              "3 games: Black won 1, White won 0, 1 drawn, 1 without a result\nG7         2   "
              "25%\nJ10        1\n");
}

TEST_F(DatabaseCommandsTest, ListsDuplicatesWithTheGamesThatTheyRepeat) {
    const std::string game = "(;GM[4]PB[Ann]PW[Bob]DT[2024-04-25];B[hh]";
    scratch.write("old.sgf", game + ";W[hg])");
    scratch.write("new.sgf", game + ";W[hg];B[ig])(;GM[4];B[aa])(;GM[4];B[oo])" + game + ')');
    const auto importListing = [&](const QString& flags) {
        QFile::remove(scratch.path("db"));
        EXPECT_EQ(call("import @db @old.sgf"), 0);
        EXPECT_EQ(call("import @db @new.sgf --list-duplicates" + flags), 0);
        EXPECT_THAT(err, testing::HasSubstr("gained moves, notes or details from a duplicate"));
        return QString::fromStdString(out);
    };
    const QString file = Files::nameOf(scratch.path("new.sgf"));
    EXPECT_EQ(
        importListing("").replace(file, "new.sgf"),
        "new.sgf, game 1 (Ann – Bob): a longer copy of a game imported earlier from old.sgf\n"
        "new.sgf, game 3: a copy of new.sgf, game 2\n"
        "new.sgf, game 4 (Ann – Bob): a shorter copy of a game imported earlier from old.sgf\n"
        "Games added: 1. Duplicates left out: 3. Bad games skipped: 0.\n");

    const QJsonValue listed =
        QJsonDocument::fromJson(importListing(" --json").toUtf8())["duplicate_games"];
    EXPECT_EQ(listed[0]["length"], "longer");
    EXPECT_EQ(listed[0]["of"]["import"], "old.sgf");
    EXPECT_EQ(listed[1].toObject(),
              (QJsonObject{{"file", file},
                           {"game", 3},
                           {"length", "same"},
                           {"of", QJsonObject{{"file", file}, {"game", 2}}}}));
}

TEST_F(DatabaseCommandsTest, AnImportShowsProgressOnlyOnATerminal) {
    scratch.write("a.txt", "(;RU[renju];B[hh])");
    EXPECT_EQ(call("import @db @a.txt @a.txt"), 0);
    EXPECT_EQ(err, "");
    isWatched = true;
    EXPECT_EQ(call("import @db @a.txt @a.txt"), 0);
    EXPECT_THAT(err, testing::AllOf(testing::HasSubstr("Importing 60%"), testing::EndsWith("\r")));
}

TEST_F(DatabaseCommandsTest, ExplorePointsOutGamesOfAnotherRule) {
    scratch.write("a.sgf", "(;GM[4]RU[renju];B[hh])(;GM[4]RU[renju];B[hh];W[hg])");
    EXPECT_EQ(explore("a.sgf", "h8")["other_rules"].toObject(), (QJsonObject{{"renju", 2}}));
    EXPECT_EQ(call("explore @a.sgf @position.txt"), 0);
    EXPECT_THAT(out,
                testing::HasSubstr("The rule here is Freestyle, but the figures count 2 game"));
    EXPECT_FALSE(explore("a.sgf", "(;GM[4]RU[renju];B[hh])").contains("other_rules"));
}

TEST_F(DatabaseCommandsTest, ImportNamesBadGamesAndFilesAndAddsTheRest) {
    scratch.write("a.sgf", "(;GM[4];B[hh])(;GM[4];B[zz])(;GM[4];B[hh];W[hh])(;GM[4];B[aa])");
    scratch.write("b.txt", "h8 z99");
    EXPECT_EQ(call("import @db @missing.sgf @a.sgf @b.txt @db --json"), 1);
    EXPECT_EQ(out, "{\"added\":2,\"duplicates\":0,\"skipped\":3}\n");
    for (const char* part : {"missing.sgf", "game 2", "game 3", "b.txt", "is a database itself"}) {
        EXPECT_THAT(err, testing::HasSubstr(part));
    }
    EXPECT_EQ(explore("db", "h8")["games"], 1);
}

TEST_F(DatabaseCommandsTest, WrongFileNamesAreRefusedAndHarmNoFile) {
    scratch.write("a.sgf", "(;GM[4];B[hh])");
    EXPECT_EQ(call("import @a.sgf @a.sgf"), 1);
    EXPECT_THAT(err, testing::HasSubstr("a.sgf is not a game database"));
    EXPECT_EQ(scratch.read("a.sgf"), "(;GM[4];B[hh])");

    EXPECT_EQ(call("import @db @missing.sgf"), 1);
    EXPECT_EQ(call("explore @db @a.sgf"), 1);
    EXPECT_THAT(err, testing::HasSubstr("no such file"));
    EXPECT_EQ(scratch.list(""), QStringList{"a.sgf"});
}

TEST_F(DatabaseCommandsTest, ExploresALibraryOrAFileOfGames) {
    scratch.write("tree.sgf", "(;GM[4];B[hh];W[hg];B[ig]LB[gi:a](;W[gi]C[最强防])(;W[jf]))");
    ASSERT_EQ(call("convert @tree.sgf @tree.lib"), 0);
    for (const char* library : {"tree.sgf", "tree.lib"}) {
        const QJsonObject found = explore(library, "g9 h9 h8");
        EXPECT_EQ(found["games"], 0);
        ASSERT_EQ(found["moves"].toArray().size(), 2);
        EXPECT_EQ(found["moves"][0]["point"], "i7");
        EXPECT_EQ(found["moves"][0]["label"], "a");
        EXPECT_EQ(found["moves"][0]["comment"], "最强防");
    }
    const std::string game = "(;GM[4]RE[W+];B[hh];W[hg]C[direct])";
    scratch.write("games.sgf", game + game);
    const QJsonObject found = explore("games.sgf", "h8");
    EXPECT_EQ(found["white_wins"], 2);
    EXPECT_EQ(found["moves"][0]["comment"], "direct");
}

}  // namespace
}  // namespace gomoku::test
