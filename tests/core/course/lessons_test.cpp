#include <filesystem>
#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include "core/coach/narration.h"
#include "core/course/lesson.h"
#include "core/training/puzzle_mine.h"
#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using course::Lesson;
using course::Page;
using Proof = engine::Solution::Result;

constexpr std::chrono::seconds timeForLesson{30};

const std::vector<Lesson>& allLessons() {
    static const std::vector<Lesson> lessons = [] {
        const std::filesystem::directory_iterator folder(GOMOKU_SOURCE_DIR "/resources/course");
        std::vector<Lesson> read;
        for (const std::filesystem::path& path :
             std::set<std::filesystem::path>(begin(folder), end(folder))) {
            std::ostringstream bytes;
            bytes << std::ifstream(path).rdbuf();
            auto lesson = course::parseLesson(bytes.str());
            if (!lesson) throw std::runtime_error(path.string() + ": " + lesson.error());
            read.push_back(std::move(*lesson));
        }
        return read;
    }();
    return lessons;
}

void expectSamePoints(const course::Text& text) {
    EXPECT_THAT(course::pointsNamedIn(text.chinese),
                testing::UnorderedElementsAreArray(course::pointsNamedIn(text.english)))
        << text.english;
    EXPECT_TRUE(std::ranges::any_of(text.chinese, [](char byte) { return (byte & 0x80) != 0; }))
        << text.english;
}

void expectIllustrationHolds(const Page& page) {
    Position position = page.puzzle.position;
    for (const Point point : page.puzzle.solution)
        ASSERT_TRUE(position.play(position.actionAt(point))) << point;
    const std::vector<Point> whole = coach::playedToEnd(page.puzzle.position, page.puzzle.solution);
    const bool showsWin =
        !page.puzzle.solution.empty() && coach::withStones(page.puzzle.position, whole).isOver();
    EXPECT_TRUE(!showsWin || training::isSound(page.puzzle));
}

void expectSolvable(const Page& page) {
    const Position& start = page.puzzle.position;
    for (const Point answer : page.answers)
        EXPECT_TRUE(page.checkMove(start, answer).isRight()) << answer;
    if (page.task != Page::Task::Solve) return;
    EXPECT_TRUE(training::isSound(page.puzzle));

    Position position = start;
    for (int moves = 0; moves < 10; ++moves) {
        const Point move = coach::solutionFrom(page.puzzle, position).at(0);
        const coach::Feedback feedback = page.checkMove(position, move);
        if (feedback.kind == coach::Feedback::Kind::Solves) return;
        ASSERT_TRUE(feedback.isRight()) << move;
        position = coach::withStones(position, {move, feedback.line.at(0)});
    }
    ADD_FAILURE() << "its solution does not end";
}

/// The reply that the text names must win for the other side, or else leave no win by threats.
void expectRefuted(const Page& page, Point move, std::optional<Point> reply) {
    Position position = page.puzzle.position;
    ASSERT_TRUE(position.play(position.actionAt(move)));
    const coach::Feedback feedback = page.checkMove(page.puzzle.position, move);
    ASSERT_TRUE(feedback.isFailure());
    if (page.task != Page::Task::Solve) return;

    ASSERT_TRUE(reply);
    EXPECT_EQ(feedback.line.at(0), *reply);
    ASSERT_TRUE(position.play(position.actionAt(*reply)));
    if (position.isOver()) return;
    engine::Solver solver;
    if (page.puzzle.goal == coach::Goal::Defend) {
        EXPECT_EQ(solver.solveFor(opponent(position.turn()), position, timeForLesson).result,
                  Proof::Win);
    } else {
        EXPECT_EQ(solver.solveFor(position.turn(), position, timeForLesson).result, Proof::None);
    }
}

class EveryLesson : public testing::TestWithParam<int> {};

TEST_P(EveryLesson, HasAnswersAndRefutationsThatTheSolverConfirms) {
    const Lesson& lesson = allLessons().at(GetParam());
    EXPECT_FALSE(lesson.pages.front().isExercise());
    EXPECT_GE(std::ranges::count_if(lesson.pages, &Page::isExercise), 3);
    int number = 0;
    for (const Page& page : lesson.pages) {
        ++number;
        SCOPED_TRACE(lesson.id + ", page " + std::to_string(number));
        expectSamePoints(page.text);
        for (const Row& ring : page.rings) {
            for (const Point point : ring)
                EXPECT_TRUE(page.puzzle.position.board().at(point)) << point;
        }
        if (!page.isExercise()) {
            expectIllustrationHolds(page);
            continue;
        }
        expectSamePoints(page.praise);
        expectSolvable(page);
        for (const course::WrongAnswer& wrong : page.wrongAnswers) {
            expectSamePoints(wrong.text);
            for (const Point move : wrong.points) {
                SCOPED_TRACE("wrong answer " + toText(move));
                expectRefuted(page, move, wrong.reply);
            }
        }
    }
}

constexpr int lessonCount = 27;
INSTANTIATE_TEST_SUITE_P(Course, EveryLesson, testing::Range(0, lessonCount));

TEST(Course, HasItsChaptersInOrderAndNoExerciseTwice) {
    ASSERT_EQ(std::ssize(allLessons()), lessonCount);
    EXPECT_TRUE(std::ranges::is_sorted(allLessons(), {}, &Lesson::chapter));
    std::set<std::string> names;
    for (const Lesson& lesson : allLessons()) {
        EXPECT_TRUE(names.insert(lesson.id).second) << lesson.id;
        for (const Page& page : lesson.pages)
            EXPECT_TRUE(!page.isExercise() || names.insert(page.key()).second) << page.text.english;
    }
}

TEST(Course, FindsThePointsThatATextNames) {
    EXPECT_EQ(course::pointsNamedIn("A four at H10, then I7; H10 again. VCF."), points("h10 i7"));
    EXPECT_EQ(course::pointsNamedIn("白棋下J7，黑 3 在A1"), points("j7 a1"));
}

TEST(Course, SaysWhatIsWrongWithALesson) {
    const auto errorWith = [](const std::string& page) {
        const std::string head =
            R"({"id": "a", "chapter": "basics", "title": {"en": "A", "zh_CN": "甲"}, "pages": [)";
        return course::parseLesson(head + page + "]}").error();
    };
    EXPECT_EQ(errorWith(R"({"task": "look", "black": "h8 z99"})"), "page 1: off the board: z99");
    EXPECT_EQ(errorWith(R"({"task": "look", "black": "h8", "white": "h8"})"),
              "page 1: two stones on h8");
    EXPECT_EQ(errorWith(R"({"task": "guess"})"), "page 1: unknown name: guess");
    EXPECT_THAT(errorWith(R"({"task": "look"})"), testing::HasSubstr("'text' not found"));
    EXPECT_FALSE(course::parseLesson("{"));
}

}  // namespace
}  // namespace gomoku::test
