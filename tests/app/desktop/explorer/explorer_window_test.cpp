#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QJsonArray>
#include <QListView>
#include <QTreeWidget>

#include <gmock/gmock.h>

#include "app/desktop/explorer/explorer_panel.h"
#include "app/desktop/explorer/move_tags.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

class ExplorerWindow : public testing::Test {
protected:
    ExplorerWindow() { user.choose("explore"); }

    void importGames() {
        user.scratch.write(
            "club.sgf",
            "(;GM[4]PB[<b>Ann]PW[曹冬]RE[B+];B[hh];W[hg];B[ig];W[gi];B[jf])(;GM[4];B[zz])"
            "(;GM[4]PB[Bob]PW[Cy]RE[W+];B[hh];W[hg];B[ig];W[gi])(;GM[4]PB[Di];B[hh];W[ig])");
        user.choose("importGames");
        user.chooseFile("club.sgf");
        user.clickButton("startImport");
        user.awaitText("Games added: 3. Duplicates left out: 0. Bad games skipped: 1.");
        EXPECT_TRUE(user.get<QPlainTextEdit>("importDetails").toPlainText().contains("game 2"));
        user.get<QDialog>("importDialog").reject();
        user.activate();
        awaitRows("explorerMoves", "H8|3|50%|");
    }

    /// Cells between bars, and rows between semicolons.
    [[nodiscard]] QString rowsOf(const QString& list) const {
        const QAbstractItemModel& model = *user.get<QTreeView>(list).model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < model.columnCount(); ++column)
                cells << model.index(row, column).data().toString();
            rows << cells.join('|');
        }
        return rows.join(';');
    }
    void awaitRows(const QString& list, const QString& rows, Here here = Here::current()) const {
        await("the rows " + rows.toStdString(), [&] { return rowsOf(list) == rows; }, here);
    }
    void clickRow(const QString& list, int row) const {
        const auto& view = user.get<QTreeView>(list);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, 0)).center());
    }

    [[nodiscard]] QString tagsOn(const BoardView& board) const {
        QStringList tags;
        for (QGraphicsItem* item : board.scene()->items()) {
            const auto* all = qobject_cast<MoveTags*>(item->toGraphicsObject());
            if (all == nullptr) continue;
            for (const MoveTags::Tag& tag : all->tags()) {
                tags << QStringList{QString::fromStdString(toText(tag.point)), tag.label, tag.games,
                                    tag.score}
                            .join('|');
            }
        }
        return tags.join(';');
    }

    LiveWindow user;
};

TEST_F(ExplorerWindow, ShowsMovesInTheListAndOnTheBoardAndPlaysThem) {
    const QAbstractItemModelTester moves(user.get<QTreeView>("explorerMoves").model(),
                                         QAbstractItemModelTester::FailureReportingMode::Fatal);
    const QAbstractItemModelTester games(user.get<QTreeView>("explorerGames").model(),
                                         QAbstractItemModelTester::FailureReportingMode::Fatal);
    importGames();
    user.scratch.write("tree.sgf",
                       "(;GM[4];B[hh];W[hg];B[ig]C[花月]LB[gi:a](;W[gi]C[best])(;W[ih]C[(A1)]))");
    user.choose("explorerSources");
    user.clickButton("attach");
    user.chooseFile("tree.sgf");
    user.clickButton("close");
    user.click("h8 h9 g9");
    awaitRows("explorerMoves", "I7|2|50%|a  best;G8|||(A1)");
    EXPECT_EQ(tagsOn(user.board()), "i7|a|2|50%;g8|A1||");
    EXPECT_EQ(user.get<QPlainTextEdit>("explorerComment").toPlainText(), "花月 — tree.sgf");

    clickRow("explorerMoves", 0);
    EXPECT_EQ(user.mainLine(), "h8 h9 g9 i7");
    EXPECT_TRUE(user.board().hasFocus());
    awaitRows("explorerMoves", "F10|1|100%|");
    user.choose("play");
    EXPECT_EQ(tagsOn(user.board()), "");
}

TEST_F(ExplorerWindow, OpensGamesAtThePositionAndGoesBack) {
    importGames();
    user.click("g9 h9 h8");
    awaitRows("explorerGames", "Bob – Cy|0–1|4|;<b>Ann – 曹冬|1–0|5|");
    clickRow("explorerGames", 1);
    AWAIT(user.mainLine() == "h8 h9 g9 i7 f10");
    EXPECT_EQ(user.controller->position().moveCount(), 3);
    clickRow("explorerGames", 0);
    AWAIT(user.mainLine() == "h8 h9 g9 i7");

    user.clickButton("back");
    EXPECT_EQ(user.mainLine(), "g9 h9 h8");
    EXPECT_TRUE(user.controller->canUndo());
}

TEST_F(ExplorerWindow, FiltersAsOneTypesAndRemovesAnImport) {
    importGames();
    user.choose("filterGames");
    user.get<QLineEdit>("filterPlayer").setText("曹");
    awaitRows("explorerMoves", "H8|1|100%|");
    user.get<QComboBox>("filterColour").setCurrentIndex(1);
    awaitRows("explorerMoves", "");
    user.get<QLineEdit>("filterFrom").setText("June");
    EXPECT_TRUE(user.shows("Write a date as"));
    user.clickButton("close");
    EXPECT_TRUE(user.shows("Only: 曹 as Black"));
    user.clickButton("dropFilter");
    awaitRows("explorerMoves", "H8|3|50%|");

    user.choose("explorerSources");
    auto& list = user.get<QTreeWidget>("sourceList");
    list.setCurrentItem(list.topLevelItem(1)->child(0));
    user.clickButton("removeSource");
    user.clickButton("confirm");
    user.awaitText("Removed 3 games.");
    awaitRows("explorerMoves", "");
}

TEST_F(ExplorerWindow, ListsTheDuplicatesOfAnImportAndKeepsThemWhenTheFirstIsRemoved) {
    importGames();
    user.scratch.write("more.sgf",
                       "(;GM[4];B[aa])(;GM[4]PB[Bob]PW[Cy]RE[W+];B[hh];W[hg];B[ig];W[gi])");
    user.choose("importGames");
    user.chooseFile("more.sgf");
    user.clickButton("startImport");
    user.awaitText("Games added: 1. Duplicates left out: 1.");
    const QAbstractItemModel& duplicates = *user.get<QListView>("importDuplicates").model();
    ASSERT_EQ(duplicates.rowCount(), 1);
    EXPECT_THAT(
        duplicates.index(0, 0).data().toString().toStdString(),
        testing::Eq(
            "more.sgf, game 2 (Bob – Cy): a copy of a game imported earlier from club.sgf"));
    user.get<QDialog>("importDialog").reject();
    user.activate();
    awaitRows("explorerMoves", "H8|3|50%|;O15|1||");

    user.choose("explorerSources");
    auto& list = user.get<QTreeWidget>("sourceList");
    EXPECT_EQ(list.topLevelItem(1)->text(1), "4 games");
    list.setCurrentItem(list.topLevelItem(1)->child(0));
    user.clickButton("removeSource");
    user.clickButton("confirm");
    user.awaitText("Removed 2 games. Kept 1 game");
    awaitRows("explorerMoves", "O15|1||;H8|1|0%|");
}

TEST_F(ExplorerWindow, PointsOutGamesOfAnotherRuleWhileTheyAreCounted) {
    const QString path = user.scratch.write("mixed.sgf", "(;GM[4]RU[renju];B[hh])(;GM[4];B[aa])");
    user.settings.set("explorerSources", QJsonArray{QJsonObject{{"path", path}}});
    user.awaitText("The rule here is Freestyle, but the figures count 1 game");
    const auto& note = user.get<QLabel>("explorerOtherRules");
    AWAIT(note.visibleRegion().boundingRect() == note.rect());
    user.controller->edit([](Game& game) { game.setWinRule(WinRule::Renju); });
    user.awaitText("The rule here is Renju, but the figures count 1 game");
    user.click("h8");
    AWAIT(!user.shows("The rule here is"));
}

TEST_F(ExplorerWindow, NamesAMissingSource) {
    user.settings.set("explorerSources",
                      QJsonArray{QJsonObject{{"path", user.scratch.path("花月.lib")}}});
    user.awaitText("花月.lib is missing.");
    EXPECT_TRUE(user.shows("Nothing found"));
}

}  // namespace
}  // namespace gomoku::test
