#include <QClipboard>
#include <QImageReader>
#include <QSpinBox>

#include <gtest/gtest.h>

#include "app/desktop/pictures/reading_view.h"
#include "app/pictures/share_card.h"
#include "app/print/game_chapter.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

class PictureWindow : public testing::Test {
protected:
    static QImage pictureOfMoves(const std::string& moves, const ShareStyle& style) {
        Game game(readOne(moves));
        game.goTo(game.line().back());
        return sharedPicture(game, style);
    }
    void paste(const QImage& picture) {
        QGuiApplication::clipboard()->setImage(picture);
        user.choose("paste");
    }
    [[nodiscard]] ReadingView& view() const { return user.get<ReadingView>("readingView"); }

    LiveWindow user;
};

TEST_F(PictureWindow, APastedPictureIsCorrectedByAClickAndThenAnalysed) {
    paste(pictureOfMoves("h8 h9 i8 i9", {.hasNumbers = false}));
    user.awaitText("2 black and 2 white stones");
    QTest::mouseClick(&view(), Qt::LeftButton, {}, view().positionOf(at("j8")).toPoint());
    EXPECT_TRUE(user.shows("3 black and 2 white stones"));
    EXPECT_EQ(user.get<QComboBox>("pictureTurn").currentText(), "White");
    user.get<QComboBox>("pictureRule").setCurrentIndex(static_cast<int>(WinRule::Renju));
    user.clickButton("analysePicture");
    AWAIT(!user.picture().advice.badges.empty());
    EXPECT_EQ(user.picture().board.stonesOf(Colour::Black), points("h8 i8 j8"));
    EXPECT_EQ(user.controller->position().turn(), Colour::White);
    EXPECT_EQ(user.controller->game().rules(), renju);
}

TEST_F(PictureWindow, ANudgeOfACornerChangesNoStoneAndKeepsCorrections) {
    paste(pictureOfMoves("h8 h9 i8 i9", {.hasNumbers = false}));
    user.awaitText("2 black and 2 white stones");
    QTest::mouseClick(&view(), Qt::LeftButton, {}, view().positionOf(at("j8")).toPoint());
    const QPoint corner = view().positionOf(view().corners()[0]).toPoint();
    QTest::mousePress(&view(), Qt::LeftButton, {}, corner);
    QTest::mouseMove(&view(), corner + QPoint(3, 0));
    QTest::mouseRelease(&view(), Qt::LeftButton, {}, corner + QPoint(3, 0));
    EXPECT_TRUE(user.shows("Reading…"));
    user.awaitText("3 black and 2 white stones");
}

TEST_F(PictureWindow, CornersThatWereDraggedAstrayAreFoundAgain) {
    paste(pictureOfMoves("h8 h9 i8 i9", {.hasNumbers = false}));
    user.awaitText("2 black and 2 white stones");
    const double foundAt = view().corners()[0].x;
    const QPoint corner = view().positionOf(view().corners()[0]).toPoint();
    QTest::mousePress(&view(), Qt::LeftButton, {}, corner);
    QTest::mouseMove(&view(), view().positionOf(at("e8")).toPoint());
    QTest::mouseRelease(&view(), Qt::LeftButton, {}, view().positionOf(at("e8")).toPoint());
    AWAIT(!user.shows("Reading…"));
    EXPECT_GT(std::abs(view().corners()[0].x - foundAt), 50);

    user.clickButton("findBoard");
    user.awaitText("2 black and 2 white stones");
    EXPECT_EQ(view().corners()[0].x, foundAt);
}

TEST_F(PictureWindow, TheWinOnTheBoardIsSharedUpToItsFive) {
    paste(pictureOfMoves("f8 a1 g8 a15 h9 o1 h10 o14", {.hasNumbers = false}));
    user.awaitText("4 black and 4 white stones");
    user.clickButton("analysePicture");
    AWAIT(!user.picture().advice.badges.empty());
    user.choose("findWin");
    AWAIT(!user.picture().advice.ghostStones.empty());
    user.choose("share");
    user.clickButton("saveAnimation");
    user.chooseFile("win.gif");
    user.awaitText("Exported as win.gif");
    EXPECT_EQ(QImageReader(user.scratch.path("win.gif")).imageCount(), 2 + 5);
}

TEST_F(PictureWindow, APartOfABoardIsPutWhereTheUserSaysAndItsNumbersBecomeMoves) {
    pictureOfMoves("h8 h9 i8", {.isCropped = true}).save(user.scratch.path("part.jpg"));
    user.session.files().open({.path = user.scratch.path("part.jpg")});
    user.awaitText("This is a part of a board");
    user.get<QComboBox>("firstColumn").setCurrentIndex(0);
    user.get<QComboBox>("firstRow").setCurrentIndex(0);
    user.clickButton("playPicture");
    AWAIT(user.find("ok") != nullptr);
    EXPECT_EQ(user.mainLine(), "d4 d5 e4");
}

TEST_F(PictureWindow, APictureCanBeSolvedAsAPuzzle) {
    paste(pictureOfMoves("f8 a1 g8 a15 h9 o1 h10 o14", {}));
    user.awaitText("The order of the moves was read");
    user.clickButton("solvePicture");
    user.awaitText("Black to win");
}

TEST_F(PictureWindow, WithoutABoardItSaysSoAndItsCornersCanBeDragged) {
    QImage blank(600, 600, QImage::Format_RGB32);
    blank.fill(Qt::lightGray);
    paste(blank);
    user.awaitText("No board was found");
    EXPECT_FALSE(user.get("analysePicture").isEnabled());
    user.get<QSpinBox>("columns").setValue(15);
    const QPoint corner = view().positionOf(view().corners()[0]).toPoint();
    QTest::mousePress(&view(), Qt::LeftButton, {}, corner);
    QTest::mouseMove(&view(), corner - QPoint(30, 30));
    QTest::mouseRelease(&view(), Qt::LeftButton, {}, corner - QPoint(30, 30));
    user.awaitText("ringed in red");
    EXPECT_LT(view().corners()[0].x, 90);
}

TEST_F(PictureWindow, AResultIsSharedAsAPictureAndAProofAsAnAnimation) {
    user.click("h8 a1 h9 a2 h10 a3 h11 a4 h12");
    user.clickButton("shareResult");
    user.clickButton("copyPicture");
    EXPECT_TRUE(user.shows("The picture has been copied"));
    user.choose("paste");
    user.awaitText("5 black and 4 white stones");
    user.clickButton("cancel");

    user.open("win.txt", "f8 a1 g8 a15 h9 o1 h10 o14", WinRule::Freestyle);
    user.choose("prove");
    user.awaitText("It is proved that Black wins");
    user.choose("share");
    user.awaitAndClick("shareLine");
    user.clickButton("saveAnimation");
    user.chooseFile("win.gif");
    user.awaitText("Exported as win.gif");
    EXPECT_EQ(QImageReader(user.scratch.path("win.gif")).imageCount(), 2 + 8 + 5);
}

TEST_F(PictureWindow, APrintedGameHasItsReviewAndItsOffersByName) {
    const auto notesOf = [](const print::Chapter& chapter) {
        QString all;
        for (const print::Paragraph& note : chapter.figures.at(0).notes)
            all += note.label + ' ' + note.text + '\n';
        return all;
    };
    user.click("h8 c3 h10 d3 k8 e3 a15 f3 g3 b3");
    user.choose("review");
    user.awaitText("7. A15 · Blunder");
    EXPECT_TRUE(notesOf(print::GameChapter::of(user.controller->game(), {}))
                    .contains("7 Blunder: White had an open three"));

    LiveWindow club({.rules = {.winRule = WinRule::Renju, .opening = OpeningRule::Rif},
                     .names = {{"Ann", "Bo"}}});
    club.click("h8 h9 h6");
    club.clickButton("takeWhite");
    club.click("h10 g7 g8 g8");
    const print::Chapter chapter = print::GameChapter::of(club.controller->game(), {});
    EXPECT_EQ(chapter.figures.at(0).diagram.marks,
              (std::vector<Mark>{{at("g7"), Mark::Kind::Label, "A"}}));
    EXPECT_TRUE(notesOf(chapter).contains("Bo: takes White.\n A  Ann: offers G7."))
        << notesOf(chapter);
    EXPECT_TRUE(notesOf(chapter).contains("B Under stone 5."));
}

}  // namespace
}  // namespace gomoku::test
