#include "core/course/lesson.h"

#include <algorithm>

#include "core/coach/judge.h"
#include "core/coach/shapes.h"
#include "core/engine/search_board.h"

namespace gomoku::course {
namespace {

using coach::Feedback;
using coach::Shape;

/// Feedback that shows `reply`, the refutation that the lesson's text names.
Feedback refutedBy(Point reply, const Position& after, const std::stop_token& stop) {
    const coach::Assessment then =
        coach::Judge(stop).glance(coach::withStone(after, reply)).before(reply);
    return then.isWon() ? Feedback{Feedback::Kind::Loses, then.line}
                        : Feedback{Feedback::Kind::LeavesNoWin, {reply}};
}

}  // namespace

Shape basicShape(Shape shape) {
    if (shape == Shape::DoubleThree) return Shape::OpenThree;
    return shape == Shape::Foul ? shape : std::min(shape, Shape::Four);
}

Shape basicShapeMadeBy(const Position& position, Point point) {
    const Shape threat = coach::patternMadeBy(position, point).kind;
    if (threat != Shape::None) return basicShape(threat);

    const engine::SearchBoard board(position);
    const engine::ShapeCode code = board.shapeCode(engine::toCell(point), position.turn());
    int openTwos = 0;
    for (int direction = 0; direction < engine::directionCount; ++direction)
        openTwos += engine::isOpenTwo(engine::shapeIn(code, direction)) ? 1 : 0;
    const engine::LineShape strongest = engine::strongestIn(code);
    if (openTwos > 1) return Shape::TwoOpenTwos;
    if (strongest >= engine::LineShape::Three) return Shape::ClosedThree;
    if (openTwos == 1) return Shape::OpenTwo;
    return strongest >= engine::LineShape::Two ? Shape::ClosedTwo : Shape::None;
}

std::vector<Point> pointsNamedIn(std::string_view text) {
    std::vector<Point> points;
    for (std::size_t start = 0; start < text.size(); ++start) {
        if (text[start] < 'A' || text[start] > 'O') continue;
        const std::size_t end =
            std::min(text.find_first_not_of("0123456789", start + 1), text.size());
        const std::optional<Point> point = parsePoint(text.substr(start, end - start));
        if (point && std::ranges::count(points, *point) == 0) points.push_back(*point);
    }
    return points;
}

std::optional<NamedOpening> openingMadeBy(const Position& position, Point move) {
    const Board& board = position.board();
    const std::array stones{board.stonesOf(Colour::Black).front(),
                            board.stonesOf(Colour::White).front(), move};
    return NamedOpening::of(stones, board.size());
}

std::string Page::key() const {
    return opening ? puzzle.key() + opening->code() : puzzle.key();
}

const WrongAnswer* Page::wrongAnswer(const Position& position, Point move) const {
    if (position.board() != puzzle.position.board()) return nullptr;
    const auto found = std::ranges::find_if(wrongAnswers, [move](const WrongAnswer& wrong) {
        return std::ranges::count(wrong.points, move) > 0;
    });
    return found == wrongAnswers.end() ? nullptr : &*found;
}

Feedback Page::checkMove(const Position& position, Point move, const std::stop_token& stop) const {
    if (task != Task::Solve) {
        const bool isRight = task == Task::Open
                                 ? openingMadeBy(position, move) == opening
                                 : std::ranges::count(shapes, basicShapeMadeBy(position, move)) > 0;
        return {isRight ? Feedback::Kind::Solves : Feedback::Kind::MissesTask};
    }
    const WrongAnswer* written = wrongAnswer(position, move);
    if (written != nullptr && written->reply)
        return refutedBy(*written->reply, coach::withStone(position, move), stop);
    coach::Judge judge(stop);
    Feedback feedback = coach::checkMove(judge, puzzle, position, move);
    // A lesson's position is often so good that any move keeps the advantage. That earns no praise.
    const bool isLesson = !answers.empty();
    if (isLesson && feedback.kind == Feedback::Kind::IsUnproved)
        feedback.kind = Feedback::Kind::FindsNoWin;
    return feedback;
}

}  // namespace gomoku::course
