#include <QComboBox>
#include <QRawFont>
#include <QSpinBox>

#include <gmock/gmock.h>

#include "app/desktop/print/print_dialog.h"
#include "app/print/game_chapter.h"
#include "app/print/marked_positions.h"
#include "app/print/pages.h"
#include "tests/support/live_window.h"

namespace gomoku::test {
namespace {

using print::Chapter;
using print::GameChapter;
using print::Pages;

Game gameToPrint(const std::string& text) {
    return Game(formats::readRecords(text).value().records.front());
}

/// Stones that make no row.
Game scatteredGame(int moves) {
    std::vector<Action> actions;
    actions.reserve(moves);
    for (int move = 0; move < moves; ++move)
        actions.push_back(Action::place(move % 2 == 0 ? Colour::Black : Colour::White,
                                        {move % 8 * 2, move / 8 * 2}));
    return Game(Record::ofMoves({}, actions));
}

std::string headingsOf(const Chapter& chapter) {
    QStringList headings;
    for (const print::Figure& figure : chapter.figures) headings << figure.heading;
    return headings.join(" | ").toStdString();
}

QString textOn(const print::Page& page) {
    QString text;
    for (const print::Page::Line& line : page.lines) text += line.text;
    return text;
}

/// What runs off the paper, or into something else.
std::string misprintsIn(const Pages& laidOut) {
    QStringList misprints;
    for (const print::Page& page : laidOut.pages) {
        std::vector<std::pair<QString, QRectF>> things;
        for (const auto& line : page.lines) {
            const QFontMetricsF metrics(print::fontOf(line.style));
            things.emplace_back(line.text,
                                metrics.tightBoundingRect(line.text).translated(line.baseline));
        }
        for (const auto& diagram : page.diagrams) things.emplace_back("a diagram", diagram.area);
        const double edge = 8 * print::millimetre;
        const QRectF printable = QRectF({}, laidOut.size()).adjusted(edge, edge, -edge, -edge);
        for (auto thing = things.begin(); thing != things.end(); ++thing) {
            if (!thing->second.isEmpty() && !printable.contains(thing->second))
                misprints << thing->first;
            for (auto other = things.begin(); other != thing; ++other) {
                if (thing->second.intersects(other->second))
                    misprints << thing->first + " on " + other->first;
            }
        }
    }
    return misprints.join('\n').toStdString();
}

TEST(GameChapter, NumbersEachMoveInExactlyOneDiagram) {
    const Chapter chapter = GameChapter::of(scatteredGame(43), {});
    EXPECT_EQ(headingsOf(chapter), "Figure 1: moves 1–20 | Figure 2: moves 21–43");
    EXPECT_EQ(chapter.figures[0].diagram.board.stoneCount(), 20);
    EXPECT_EQ(chapter.figures[1].diagram.numbers.size(), 23U);
    EXPECT_EQ(chapter.figures[1].diagram.numbers.at(at("i5")), 21);
    EXPECT_EQ(headingsOf(GameChapter::of(scatteredGame(43), {.movesPerDiagram = std::nullopt})),
              "Figure 1: moves 1–43");
}

TEST(GameChapter, KeepsCommentsMarksPassesAndVariations) {
    const Game game = gameToPrint(
        "(;GM[4]CA[UTF-8]SZ[15]PB[甲]PW[<b>]C[序];B[hh];W[hg]C[见 A]LB[ii:A]"
        "(;B[ig];W[];B[aa]C[末])(;B[gg]C[变化];W[ff]))");
    const Chapter chapter = GameChapter::of(game, {});
    EXPECT_EQ(chapter.title, "甲 (Black) – <b> (White)");
    EXPECT_EQ(chapter.introduction.back().text, "序");
    ASSERT_EQ(headingsOf(chapter),
              "Figure 1: moves 1–2 | Figure 2: moves 3–5 | Figure 3: moves 3–4, varying figure 2");
    EXPECT_EQ(chapter.figures[0].diagram.marks.at(0).label, "A");
    EXPECT_EQ(chapter.figures[1].notes.at(0).label + chapter.figures[1].notes.at(0).text, "4Pass");
    EXPECT_EQ(chapter.figures[2].notes.at(0).text, "变化");
    EXPECT_EQ(headingsOf(GameChapter::of(game, {.hasComments = false, .hasVariations = false})),
              "Figure 1: moves 1–5");
}

TEST(PageLayout, ALongCommentIsAllThereAndNothingOverlapsOnAnyPaper) {
    const QString comment = QString("黑棋有杀，从这里开始连攻。AnUnbrokenWord").repeated(150);
    for (const int moves : {12, 60}) {
        Game game = scatteredGame(moves);
        game.goTo(game.line()[3]);
        game.setComment(comment.toStdString());
        for (const auto paper : {QPageSize::A4, QPageSize::A5}) {
            const Pages laidOut = print::layOut({GameChapter::of(game, {})}, QPageSize(paper));
            EXPECT_EQ(misprintsIn(laidOut), "");
            QString text;
            for (const print::Page& page : laidOut.pages) text += textOn(page);
            EXPECT_EQ(text.count("杀"), 150);
        }
    }
}

TEST(ProblemSheet, HasTheChosenNumberOfProblemsPerPageAndThenTheAnswers) {
    print::Problem problem{coach::Puzzle::at(after("f8 a1 g8 a15 h9 o1 h10 o15"))};
    problem.findAnswer();
    EXPECT_EQ(problem.puzzle.solution.at(0), at("h8"));
    for (const int perPage : {1, 2, 4, 6, 9, 12}) {
        const print::Handout sheet =
            print::ProblemSheet::of(std::vector(12, problem), {.perPage = perPage});
        const Pages laidOut =
            print::layOut(sheet, QPageSize(perPage == 12 ? QPageSize::A5 : QPageSize::Letter));
        EXPECT_EQ(misprintsIn(laidOut), "");
        EXPECT_EQ(std::ssize(laidOut.pages.front().diagrams), perPage);
        EXPECT_TRUE(laidOut.pages.front().diagrams.front().diagram.numbers.empty());
        EXPECT_EQ(std::ssize(laidOut.pages), (11 + perPage) / perPage + 2);
        EXPECT_TRUE(textOn(laidOut.pages.back()).contains("Answer 12"));
    }
}

TEST(ProblemSheet, SaysWhenTheTaskIsToDefend) {
    print::Problem problem{coach::Puzzle::at(after("f1 a15 g1 o15 h1"))};
    problem.puzzle.goal = coach::Goal::Defend;
    problem.puzzle.solution = points("i1");
    const print::Handout sheet = print::ProblemSheet::of({problem}, {});
    EXPECT_EQ(headingsOf(sheet.at(0)), "No. 1: White to play and defend");
    EXPECT_EQ(sheet.at(1).figures.at(0).notes.at(0).text, "I1");
}

TEST(ProblemSheet, AnswersWithAProvedDefenceAndNotWithTheLosingMoveThatWasPlayed) {
    Game game = gameToPrint("f1 a15 g1 o15 h1 o13 i1");
    game.goTo(game.line().at(5));
    print::Problem problem = print::Problem::at(game).value();
    problem.findAnswer();
    const print::Handout sheet = print::ProblemSheet::of({problem}, {});
    EXPECT_EQ(headingsOf(sheet.at(0)), "No. 1: White to play and defend");
    EXPECT_THAT(sheet.at(1).figures.at(0).notes.at(0).text.toStdString(),
                testing::AnyOf("E1", "I1"));
    EXPECT_TRUE(sheet.at(0).warning.isEmpty());
}

TEST(ProblemSheet, NumbersFromWhereItStartsAndNamesTheFoulThatEndsAnAnswer) {
    print::Problem problem{
        coach::Puzzle::at({renju, boardWith("f8 g8 h9 h10 m3", "j6 k5 l4"), Colour::White})};
    problem.findAnswer();
    const print::Handout sheet = print::ProblemSheet::of({problem}, {.firstNumber = 700});
    EXPECT_EQ(headingsOf(sheet.at(1)), "Answer 700");
    EXPECT_EQ(sheet.at(1).figures.at(0).notes.at(0).text, "I7 (H8 is a foul)");
}

TEST(Pages, ArePaintedWithoutColour) {
    const Pages laidOut =
        print::layOut({GameChapter::of(scatteredGame(9), {})}, QPageSize(QPageSize::A5));
    QImage image(296, 420, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    laidOut.paint(painter, image.rect(), 0);
    EXPECT_TRUE(image.allGray());
    const QRectF area = laidOut.pages[0].diagrams.at(0).area;
    const QPointF firstStone = area.topLeft() + QPointF(1.65, 14.5) * area.width() / 15.8;
    EXPECT_GT(qAlpha(image.pixel((firstStone * image.width() / laidOut.size().width()).toPoint())),
              0);
}

TEST(Pages, APdfKeepsTheTextOfDigitsLigaturesAndCharactersThatHaveARadical) {
    const QString text = "第 7 手 黑方 2–9 office";
    const Pages laidOut{.paper = QPageSize(QPageSize::A5),
                        .pages = {{.lines = {{{500, 500}, text}}}}};
    const QByteArray pdf = QByteArray::fromStdString(laidOut.pdf());
    const qsizetype start = pdf.indexOf("beginbfrange");
    const QByteArray table = pdf.mid(start, pdf.lastIndexOf("endbfrange") - start);
    const QRawFont font = QRawFont::fromFont(print::fontOf(print::TextStyle::Body));
    for (const QChar character : text) {
        if (!font.supportsCharacter(character)) continue;
        const QByteArray code = QString::asprintf("<%04X>", character.unicode()).toLatin1();
        EXPECT_TRUE(table.contains(code)) << code.toStdString();
    }
}

class PrintWindow : public testing::Test {
protected:
    [[nodiscard]] const Pages& pagesOnShow() const {
        AWAIT(user.get("savePdf").isEnabled());
        return *user.get<PagePreview>("pagePreview").pages();
    }

    LiveWindow user;
};

TEST_F(PrintWindow, AGameIsPreviewedAndSavedAsPdf) {
    user.open("game.sgf", "(;GM[4]CA[UTF-8]SZ[15];B[hh];W[hg]C[花月];B[ig])");
    user.choose("printGame");
    EXPECT_TRUE(textOn(pagesOnShow().pages.at(0)).contains("花月"));
    user.get<QAbstractButton>("withComments").click();
    EXPECT_FALSE(textOn(pagesOnShow().pages.at(0)).contains("花月"));
    user.clickButton("savePdf");
    auto& field = user.get<QLineEdit>("fileNameEdit");
    field.setText(user.scratch.path("棋谱.pdf"));
    QTest::keyClick(&field, Qt::Key_Return);
    user.awaitText("Saved as 棋谱.pdf");
    EXPECT_THAT(user.scratch.read("棋谱.pdf"), testing::StartsWith("%PDF-"));
}

TEST_F(PrintWindow, PositionsMarkedInSeveralRecordsMakeASheet) {
    user.open("first.txt", "f8 a1 g8 a15 h9 o1 h10 o15", WinRule::Freestyle);
    user.choose("markProblem");
    EXPECT_TRUE(user.action("markProblem").isChecked());
    user.open("second.txt", "h8 h9 j10 i9", WinRule::Freestyle);
    EXPECT_FALSE(user.action("markProblem").isChecked());
    user.choose("markProblem");
    user.choose("markProblem");
    user.controller->step(-1);
    user.choose("markProblem");
    EXPECT_EQ(print::markedPositions(Settings(user.scratch.folders().settings())).size(), 2U);

    user.choose("printProblems");
    const Pages& sheet = pagesOnShow();
    ASSERT_EQ(sheet.pages.size(), 2U);
    EXPECT_TRUE(
        textOn(sheet.pages[0]).contains("No. 1: Black to play and winNo. 2: White to play"));
    EXPECT_FALSE(textOn(sheet.pages[1]).contains("I9")) << "the record's next move is no answer";
    EXPECT_TRUE(user.shows("There is no answer to No. 2"));
}

TEST_F(PrintWindow, BuiltInPuzzlesArePrintedSixAtATimeAndAnEmptySourceSaysWhy) {
    user.choose("printProblems");
    const Board first = pagesOnShow().pages.at(0).diagrams.at(0).diagram.board;
    EXPECT_EQ(pagesOnShow().pages.at(0).diagrams.size(), 6U);
    user.get<QSpinBox>("firstProblem").setValue(7);
    EXPECT_NE(pagesOnShow().pages.at(0).diagrams.at(0).diagram.board, first);

    user.get<QComboBox>("problemGoal").setCurrentText("Defences only");
    EXPECT_EQ(textOn(pagesOnShow().pages.at(0)).count("to play and defend"), 6);

    auto& origin = user.get<QComboBox>("problemOrigin");
    origin.setCurrentText("Marked positions");
    emit origin.activated(origin.currentIndex());
    user.awaitText("No position is marked yet");
    EXPECT_FALSE(user.get("print").isEnabled());
}

}  // namespace
}  // namespace gomoku::test
